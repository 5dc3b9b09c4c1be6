import { COMMISSION_RATES } from '@bingo-hall/shared/network';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { percentOf } from '../../ui/birr';
import { ChoiceInput } from '../../ui/ChoiceInput';
import { aimedAt, type AccountProps } from './account';
import { FlagInputs, PrefixInputs, prefixesOf, type PrefixValues } from './account-inputs';
import { AccountDialog } from './AccountDialog';
import { TEXT } from './text';

export function BlockDialog({ account }: AccountProps): ReactElement {
  const action = account.isBlocked ? 'unblock' : 'block';
  const [text, change] = [useText(TEXT)[action], useApiAction(action)];
  return (
    <AccountDialog
      account={account}
      action={text.title}
      submitLabel={text.title}
      doneText={text.done}
      failureText={text.failed}
      write={(each, _, idempotencyKey) => change({ ...aimedAt(each), idempotencyKey })}
    >
      <Typography sx={{ mb: 2 }}>
        {account.role === 'reseller' ? text.reseller : text.hall}
      </Typography>
    </AccountDialog>
  );
}

const RATES = Object.fromEntries(COMMISSION_RATES.map((rate) => [rate, `${percentOf(rate)}%`]));

export function CommissionDialog({ account }: AccountProps): ReactElement {
  const [text, setCommission] = [useText(TEXT), useApiAction('setCommission')];
  return (
    <AccountDialog
      account={account}
      action={text.commission}
      defaultValues={{ commissionRate: String(account.commissionRate) }}
      failureText={text.commissionFailed}
      write={(each, { commissionRate }, idempotencyKey) =>
        setCommission({
          ...aimedAt(each),
          body: { commissionRate: Number(commissionRate) },
          idempotencyKey,
        })
      }
    >
      <ChoiceInput
        source="commissionRate"
        label={text.commission}
        helperText={text.commissionHint}
        choices={RATES}
      />
    </AccountDialog>
  );
}

export function FlagsDialog({ account }: AccountProps): ReactElement {
  const setFlags = useApiAction('setFlags');
  return (
    <AccountDialog
      account={account}
      action={useText(TEXT).flags}
      defaultValues={{ isTest: account.isTest, isRetired: account.isRetired }}
      write={(each, body, idempotencyKey) => setFlags({ ...aimedAt(each), body, idempotencyKey })}
    >
      <FlagInputs owner={account.username} />
    </AccountDialog>
  );
}

export function PrefixesDialog({ account }: AccountProps): ReactElement {
  const setPrefixes = useApiAction('setPrefixes');
  return (
    <AccountDialog<PrefixValues>
      account={account}
      action={useText(TEXT).prefixes}
      defaultValues={{ prefixes: account.prefixes.join(', ') }}
      write={(each, values, idempotencyKey) =>
        setPrefixes({ ...aimedAt(each), body: prefixesOf(values), idempotencyKey })
      }
    >
      <PrefixInputs />
    </AccountDialog>
  );
}
