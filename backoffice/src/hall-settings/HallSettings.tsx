import type { HallRules } from '@bingo-hall/shared/games';
import { lazy, type ReactElement } from 'react';
import { BooleanInput, RadioButtonGroupInput } from 'react-admin';
import { ActionForm, radioChoices } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { useApi, useApiQuery } from '../providers';
import { Fetched, Page, PageTabs, Section, Tiles } from '../ui';
import { NewPasscodeForm, NewPasswordForm } from './secret-forms';

const DeckSettings = lazy(() => import('../decks/DeckSettings'));
const PatternList = lazy(() => import('../patterns/PatternList'));
const VoiceList = lazy(() => import('../voices/VoiceList'));

function RulesForm(): ReactElement {
  const api = useApi();
  const texts = useCatalogue().settings;
  const query = useApiQuery('hallRules', {});
  // The form starts from fresh rules, not from those of an earlier visit.
  const data = query.isFetchedAfterMount ? query.data : undefined;
  return (
    <Fetched query={{ ...query, data }} keepsContent>
      {(rules) => (
        <ActionForm<HallRules>
          name="hallRules"
          defaultValues={rules}
          onSubmit={(body, key) => api.updateHallRules({ body, key })}
        >
          <BooleanInput
            source="lastBallOnly"
            label={texts.lastBallOnly}
            helperText={texts.lastBallHint}
          />
          <BooleanInput
            source="wholeBirrPrizes"
            label={texts.wholeBirr}
            helperText={texts.wholeBirrHint}
            sx={{ my: 1.5 }}
          />
          <RadioButtonGroupInput
            source="multiplierRule"
            label={texts.multiplier}
            choices={radioChoices(texts.multiplierRules)}
            row={false}
            helperText={texts.rulesNote}
            sx={{ mb: 2 }}
          />
        </ActionForm>
      )}
    </Fetched>
  );
}

export default function HallSettings(): ReactElement {
  const t = useTranslate();
  const rules = (
    <Tiles tileWidth="20rem" isStretched sx={{ gap: 2, alignItems: 'start' }}>
      <Section title={t('settings.rules')}>
        <RulesForm />
      </Section>
      <Section title={t('settings.passcodes')}>
        <NewPasscodeForm />
      </Section>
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
          cards: ['settings.tabs.cards', <DeckSettings />],
          patterns: ['settings.tabs.patterns', <PatternList />],
          voices: ['settings.tabs.voices', <VoiceList />],
        }}
      />
    </Page>
  );
}
