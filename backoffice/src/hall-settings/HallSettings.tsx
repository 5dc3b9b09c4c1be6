import { lazy, type ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Page, PageTabs, Rows, Section, Tiles } from '../ui';
import { MenuForm } from './MenuForm';
import { RulesForm } from './RulesForm';
import { NewPasscodeForm, NewPasswordForm } from './secret-forms';

const DeckSettings = lazy(() => import('../decks/DeckSettings'));
const PeopleSettings = lazy(() => import('./PeopleSettings'));
const PatternList = lazy(() => import('../patterns/PatternList'));
const RoomSettings = lazy(() => import('../room/RoomSettings'));
const TaxRuleList = lazy(() => import('../tax/TaxRuleList'));
const VoiceList = lazy(() => import('../voices/VoiceList'));

export default function HallSettings(): ReactElement {
  const t = useTranslate();
  const rules = (
    <Tiles tileWidth="20rem" isStretched sx={{ gap: 2, alignItems: 'start' }}>
      <Section title={t('settings.rules')}>
        <RulesForm />
      </Section>
      <Rows>
        <Section title={t('menuForm.title')}>
          <MenuForm />
        </Section>
        <Section title={t('settings.passcodes')}>
          <NewPasscodeForm />
        </Section>
      </Rows>
      <Section title={t('settings.password')}>
        <NewPasswordForm />
      </Section>
    </Tiles>
  );
  return (
    <Page>
      <PageTabs
        tabs={{
          rules: ['settings.tabs.rules', rules],
          people: ['settings.tabs.people', <PeopleSettings />],
          tax: ['settings.tabs.tax', <TaxRuleList />],
          cards: ['settings.tabs.cards', <DeckSettings />],
          patterns: ['settings.tabs.patterns', <PatternList />],
          voices: ['settings.tabs.voices', <VoiceList />],
          room: ['settings.tabs.room', <RoomSettings />],
        }}
      />
    </Page>
  );
}
