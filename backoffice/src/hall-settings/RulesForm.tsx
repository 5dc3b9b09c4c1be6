import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { ReactElement } from 'react';
import {
  BooleanInput,
  CheckboxGroupInput,
  RadioButtonGroupInput,
  type Validator,
} from 'react-admin';
import { ActionForm, radioChoices } from '../forms';
import { useCatalogue } from '../i18n';
import { useApi, useApiQuery, useHasCashiers } from '../providers';
import { FetchedForForm, useRefusalText } from '../ui';

function RuleInputs(): ReactElement {
  const { settings: texts, words } = useCatalogue();
  const refusalText = useRefusalText();
  const hasCashiers = useHasCashiers();
  const hasAKind: Validator = (kinds?: string[]) =>
    kinds?.length ? undefined : refusalText(refusal('chooseAtLeastOne'));
  return (
    <>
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
      <BooleanInput
        source="requiresCashier"
        label={texts.requiresCashier}
        helperText={`${texts.requiresCashierHint} ${hasCashiers ? '' : texts.noCashiersYet}`}
      />
      <BooleanInput
        source="jackpotNeedsOwner"
        label={texts.jackpotNeedsOwner}
        helperText={texts.jackpotNeedsOwnerHint}
        sx={{ my: 1.5 }}
      />
      <BooleanInput
        source="lateCards"
        label={texts.lateCards}
        helperText={texts.lateCardsHint}
        sx={{ mb: 1.5 }}
      />
      <CheckboxGroupInput
        source="allowedKinds"
        label={texts.allowedKinds}
        choices={radioChoices(words.kinds)}
        validate={hasAKind}
        helperText={texts.allowedKindsHint}
      />
      <RadioButtonGroupInput
        source="multiplierRule"
        label={texts.multiplier}
        choices={radioChoices(texts.multiplierRules)}
        row={false}
        helperText={texts.rulesNote}
        sx={{ mb: 2 }}
      />
    </>
  );
}

export function RulesForm(): ReactElement {
  const api = useApi();
  const query = useApiQuery('hallRules', {});
  return (
    <FetchedForForm query={query}>
      {(rules) => (
        <ActionForm<AnswerOf<'hallRules'>>
          name="hallRules"
          defaultValues={{ lateCards: false, ...rules }}
          onSubmit={(body, key) => api.updateHallRules({ body, key })}
        >
          <RuleInputs />
        </ActionForm>
      )}
    </FetchedForForm>
  );
}
