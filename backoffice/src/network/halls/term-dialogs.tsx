import { COMMISSION_RATES } from '@bingo-hall/shared/network';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { ChoiceInput } from '../../ui/ChoiceInput';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { percentOf } from '../../ui/birr';
import { FormDialog, useDialog } from '../parts/dialogs';
import { aimedAt, useFullName, type AccountProps } from './account';
import { FlagInputs, PrefixesInput, prefixesOf } from './account-inputs';
import { TEXT } from './text';

export function BlockDialog({ account }: AccountProps): ReactElement {
  const action = account.isBlocked ? 'unblock' : 'block';
  const [text, fullName] = [useText(TEXT)[action], useFullName()];
  const [change, show] = [useApiAction(action), useDialog()];
  return (
    <ConfirmDialog text={text} onConfirm={() => change(aimedAt(account))} onClose={() => show()}>
      <Typography sx={{ overflowWrap: 'anywhere' }}>{text.about(fullName(account))}</Typography>
    </ConfirmDialog>
  );
}

function useSaving({
  account,
}: AccountProps): Record<'title' | 'submitLabel' | 'doneText', string> {
  return {
    title: useFullName()(account),
    submitLabel: useText(COMMON).save,
    doneText: useText(TEXT).saved,
  };
}

const RATES = Object.fromEntries(COMMISSION_RATES.map((rate) => [rate, `${percentOf(rate)}%`]));

export function CommissionDialog({ account }: AccountProps): ReactElement {
  const [text, setCommission] = [useText(TEXT), useApiAction('setCommission')];
  return (
    <FormDialog
      {...useSaving({ account })}
      defaultValues={{ commissionRate: String(account.commissionRate) }}
      failureText={text.commissionFailed}
      onSubmit={async ({ commissionRate }) => {
        await setCommission({
          ...aimedAt(account),
          body: { commissionRate: Number(commissionRate) },
        });
      }}
    >
      <ChoiceInput
        source="commissionRate"
        label={text.commission}
        helperText={text.commissionHint}
        choices={RATES}
      />
    </FormDialog>
  );
}

export function FlagsDialog({ account }: AccountProps): ReactElement {
  const setFlags = useApiAction('setFlags');
  return (
    <FormDialog
      {...useSaving({ account })}
      defaultValues={{ isTest: account.isTest, isRetired: account.isRetired }}
      onSubmit={async ({ isTest, isRetired }) => {
        await setFlags({ ...aimedAt(account), body: { isTest, isRetired } });
      }}
    >
      <FlagInputs owner={account.username} />
    </FormDialog>
  );
}

export function PrefixesDialog({ account }: AccountProps): ReactElement {
  const setPrefixes = useApiAction('setPrefixes');
  return (
    <FormDialog
      {...useSaving({ account })}
      defaultValues={{ prefixes: account.prefixes.join(', ') }}
      onSubmit={async ({ prefixes }) => {
        await setPrefixes({ ...aimedAt(account), body: { prefixes: prefixesOf(prefixes) } });
      }}
    >
      <PrefixesInput />
    </FormDialog>
  );
}
