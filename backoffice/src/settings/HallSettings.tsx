import { MULTIPLIER_RULES, type HallRules } from '@bingo-hall/shared/games';
import { Box } from '@mui/material';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { BooleanInput, RadioButtonGroupInput, useNotify } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { useApiAction, useApiQuery } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { Fetched, Loading } from '../ui/Fetched';
import { Page, PageTabs } from '../ui/Page';
import { Section } from '../ui/Sheet';
import { PasscodeForm, PasswordForm } from './SecretForms';
import { TEXT } from './text';

const DeckSettings = lazy(() => import('../decks/DeckSettings'));
const PatternSettings = lazy(() => import('../patterns/PatternSettings'));
const VoiceSettings = lazy(() => import('../voices/VoiceSettings'));

function RulesForm({ rules }: { readonly rules: HallRules }): ReactElement {
  const [text, common, notify] = [useText(TEXT), useText(COMMON), useNotify()];
  const update = useApiAction('updateHallRules');

  async function save(body: HallRules, idempotencyKey: string): Promise<void> {
    await update({ body, idempotencyKey });
    notify(text.rulesSaved, { type: 'success' });
  }

  const choices = MULTIPLIER_RULES.map((id) => ({ id, name: text.multiplierRules[id] }));
  return (
    <ActionForm defaultValues={rules} submitLabel={common.save} onSubmit={save}>
      <BooleanInput
        source="lastBallOnly"
        label={text.lastBallOnly}
        helperText={text.lastBallHint}
      />
      <BooleanInput
        source="wholeBirrPrizes"
        label={text.wholeBirr}
        helperText={text.wholeBirrHint}
        sx={{ my: 1.5 }}
      />
      <RadioButtonGroupInput
        source="multiplierRule"
        label={text.multiplier}
        choices={choices}
        row={false}
        helperText={text.rulesNote}
        sx={{ mb: 2 }}
      />
    </ActionForm>
  );
}

function RulesAndSecrets(): ReactElement {
  const text = useText(TEXT);
  const query = useApiQuery('hallRules', {});
  // The form starts from fresh rules, and then stays through any later failure to fetch them.
  const rules = query.isFetchedAfterMount ? query.data : undefined;

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 20rem), 1fr))',
        alignItems: 'start',
        gap: 2,
      }}
    >
      <Section title={text.rules}>
        <Fetched query={{ ...query, data: rules, error: rules ? null : query.error }}>
          {(fetched) => <RulesForm rules={fetched} />}
        </Fetched>
      </Section>
      <PasscodeForm />
      <PasswordForm />
    </Box>
  );
}

export default function HallSettings(): ReactElement {
  const { title, tabs } = useText(TEXT);
  const tab = (label: string, content: ReactNode) => ({
    label,
    content: <Suspense fallback={<Loading />}>{content}</Suspense>,
  });
  return (
    <Page title={title}>
      <PageTabs
        tabs={{
          rules: tab(tabs.rules, <RulesAndSecrets />),
          cards: tab(tabs.cards, <DeckSettings />),
          patterns: tab(tabs.patterns, <PatternSettings />),
          voices: tab(tabs.voices, <VoiceSettings />),
        }}
      />
    </Page>
  );
}
