import { isPersonRole, isSameUsername } from '@bingo-hall/shared/access';
import { COMMISSION_RATES } from '@bingo-hall/shared/network';
import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { IS_SUPER } from '../api';
import { ChoiceInput, FormDialog, NewSecretInput, ProofInput, useTwin } from '../forms';
import type { FormDialogProps, Typed } from '../forms';
import { fullName, useCatalogue, useTranslate } from '../i18n';
import { percentOf } from '../numbers';
import { useApi } from '../providers';
import { aimedAt, type Account, type AccountProps } from './account';
import { FlagInputs, PasscodeInput, prefixesOf, PrefixInputs } from './account-inputs';
import type { PrefixValues } from './account-inputs';
import { HandOver } from './HandOver';

/** A hall, a reseller, an owner or an accountant. */
type AnyAccount = Pick<Account, 'id' | '_id' | 'deployment' | 'username' | 'role'> &
  Partial<Pick<Account, 'isTest'>>;

interface AccountDialogProps<Values> extends Omit<FormDialogProps<Values>, 'onSubmit'> {
  readonly account: AnyAccount;
  readonly write: (account: AnyAccount, values: Values, key: string) => Promise<unknown>;
}

/** Changes an account. A person is the same on both deployments, but halls of one name are not. */
function AccountDialog<Values extends FieldValues>(
  props: AccountDialogProps<Values>,
): ReactElement {
  const { account, write, children } = props;
  const t = useTranslate();
  const search = {
    resource: isPersonRole(account.role) ? 'people' : 'resellers',
    filter: { q: account.username, group: account.isTest ? 'test' : undefined },
    isTwin: ({ username }: AnyAccount) => isSameUsername(username, account.username),
  };
  const hasTwin = account.role === 'reseller' || isPersonRole(account.role);
  const twins = useTwin(account, hasTwin ? search : undefined);
  return (
    <FormDialog<Values>
      subject={fullName(account, t)}
      {...props}
      onSubmit={(values, key) => twins.change(key, (each) => write(each, values, key))}
    >
      {children}
      {twins.choice}
    </FormDialog>
  );
}

export function BlockDialog({ account }: AccountProps): ReactElement {
  const api = useApi();
  const action = account.isBlocked ? 'unblock' : 'block';
  const texts = useCatalogue().accounts[action];
  return (
    <AccountDialog
      name={action}
      account={account}
      write={(each, _, key) => api[action]({ ...aimedAt(each), key })}
    >
      <Typography gutterBottom>
        {account.role === 'reseller' ? texts.reseller : texts.hall}
      </Typography>
    </AccountDialog>
  );
}

const RATES = Object.fromEntries(COMMISSION_RATES.map((rate) => [rate, `${percentOf(rate)}%`]));

export function CommissionDialog({ account }: AccountProps): ReactElement {
  const api = useApi();
  return (
    <AccountDialog
      name="commission"
      account={account}
      defaultValues={{ commissionRate: String(account.commissionRate) }}
      write={(each, values, key) =>
        api.setCommission({
          ...aimedAt(each),
          body: { commissionRate: Number(values.commissionRate) },
          key,
        })
      }
    >
      <ChoiceInput
        source="commissionRate"
        label="accounts.commission"
        helperText="accounts.commissionHint"
        choices={RATES}
      />
    </AccountDialog>
  );
}

export function FlagsDialog({ account }: AccountProps): ReactElement {
  const api = useApi();
  return (
    <AccountDialog
      name="flags"
      account={account}
      defaultValues={{ isTest: account.isTest, isRetired: account.isRetired }}
      write={(each, body, key) => api.setFlags({ ...aimedAt(each), body, key })}
    >
      <FlagInputs owner={account.username} />
    </AccountDialog>
  );
}

export function PrefixesDialog({ account }: AccountProps): ReactElement {
  const api = useApi();
  return (
    <AccountDialog<PrefixValues>
      name="prefixes"
      account={account}
      defaultValues={{ prefixes: account.prefixes.join(', ') }}
      write={(each, values, key) =>
        api.setPrefixes({ ...aimedAt(each), body: prefixesOf(values), key })
      }
    >
      <PrefixInputs />
    </AccountDialog>
  );
}

type Proof = Partial<Record<'masterKey' | 'password', string>>;

/** The super-admin proves itself with the master key, and a reseller with its own password. */
function ResetProofInput(): ReactElement {
  return IS_SUPER ? <ProofInput source="masterKey" label="accounts.masterKey" /> : <ProofInput />;
}

export function PasswordDialog({ account }: { readonly account: AnyAccount }): ReactElement {
  const api = useApi();
  return (
    <AccountDialog<Proof & { newPassword: string }>
      name="resetPassword"
      account={account}
      write={({ deployment, _id }, values, key) =>
        api.resetPassword({ deployment, body: { ...values, adminId: _id }, key })
      }
    >
      <NewSecretInput
        source="newPassword"
        label="accounts.newPassword"
        helperText="accounts.newPasswordHint"
        owner={account.username}
        isRequired
        autoFocus
      />
      <ResetProofInput />
    </AccountDialog>
  );
}

export function PasscodeDialog({ account }: AccountProps): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const title = fullName(account, t);
  async function submit(values: Proof & { newPasscode: Typed }, key: string): Promise<ReactNode> {
    const body = { ...values, newPasscode: values.newPasscode || undefined };
    const { ownerPasscode } = await api.resetPasscode({ ...aimedAt(account), body, key });
    return ownerPasscode && <HandOver title={title} passcode={ownerPasscode} />;
  }
  return (
    <FormDialog name="resetPasscode" subject={title} onSubmit={submit}>
      <PasscodeInput source="newPasscode" owner={account.username} autoFocus />
      <ResetProofInput />
    </FormDialog>
  );
}
