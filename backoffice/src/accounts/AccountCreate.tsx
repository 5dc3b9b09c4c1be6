import { refuseBarePrefix, refuseMissingPrefix } from '@bingo-hall/shared/network';
import { PATHS, type Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { PORTAL, session } from '../api';
import {
  AmountInput,
  amountOf,
  DeploymentInput,
  FieldRow,
  FormDialog,
  LineInput,
  NewSecretInput,
  useFieldRule,
  writeTo,
  type Target,
  type Typed,
} from '../forms';
import { fullName, useTranslate } from '../i18n';
import { canUse, useApi, useSummaries, type Summary } from '../providers';
import { OwnFunds, PriceInput } from '../transactions/credit-inputs';
import { recordLink } from '../ui';
import { FlagInputs, PasscodeInput, prefixesOf, PrefixInputs } from './account-inputs';
import type { PrefixValues } from './account-inputs';
import { HandOver } from './HandOver';

interface Values
  extends PrefixValues, Record<'ownerPasscode' | 'initialWallet' | 'pricePaid', Typed> {
  readonly username: string;
  readonly password: string;
  readonly deployment: Target;
}

function HallInputs(): ReactElement {
  const { deployment = '1', initialWallet } = useWatch<Values & { deployment: Deployment }>();
  return (
    <>
      <OwnFunds deployment={deployment} amount={amountOf(initialWallet) ?? 0} />
      <FieldRow>
        <AmountInput
          source="initialWallet"
          label="accounts.register.initialWallet"
          helperText="accounts.register.initialWalletHint"
        />
        {canUse('transaction', deployment) && <PriceInput />}
      </FieldRow>
      {canUse('resetPasscode', deployment) && <PasscodeInput source="ownerPasscode" />}
      {canUse('setFlags', deployment) && <FlagInputs />}
    </>
  );
}

/** A new hall's name begins with one of these, if there are any. */
function prefixesIn(summary: Summary | undefined): readonly string[] {
  if (!summary) return [];
  return PORTAL.isHostsOnly ? [summary.hostPrefix] : summary.account.prefixes;
}

export function AccountCreate({ role }: { readonly role: 'operator' | 'reseller' }): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const isHall = role === 'operator';
  const summaries = useSummaries().data?.answers;
  const prefixes = prefixesIn(summaries?.[0]?.answer);
  const nameRule = useFieldRule<Values>(({ username, deployment }) => {
    const needed = prefixesIn(summaries?.find((each) => each.deployment === deployment)?.answer);
    if (needed.length === 0) return undefined;
    return refuseMissingPrefix(username, needed) ?? refuseBarePrefix(username, needed);
  });

  async function submit(
    { deployment: target, prefixes: typed, masterKey, ...values }: Values,
    key: string,
  ): Promise<ReactNode> {
    const body = {
      ...values,
      role,
      ownerPasscode: values.ownerPasscode || undefined,
      initialWallet: amountOf(values.initialWallet),
      pricePaid: amountOf(values.pricePaid),
      ...(!isHall && prefixesOf({ prefixes: typed, masterKey })),
    };
    let next: ReactNode;
    await writeTo(target, key, async (deployment) => {
      const { username, ownerPasscode, transactionId } = await api.register({
        deployment,
        body,
        key,
      });
      const isPasscodeDue = isHall && canUse('resetPasscode', deployment) && !body.ownerPasscode;
      next = (
        <HandOver
          title={isHall ? fullName({ username, deployment }, t) : username}
          path={isHall ? PATHS.caller.signIn : PATHS.backoffice.reseller}
          passcode={ownerPasscode}
          isPasscodeLost={isPasscodeDue && !ownerPasscode}
          receiptLink={recordLink('transactions', deployment, transactionId)}
        />
      );
    });
    return next;
  }

  return (
    <FormDialog<Values>
      name="register"
      subject={t(`accounts.register.${role}`)}
      maxWidth="sm"
      defaultValues={{
        username: prefixes[0] ?? '',
        deployment: isHall ? session().signedInTo[0] : 'both',
      }}
      onSubmit={submit}
    >
      <FieldRow>
        <LineInput
          source="username"
          label="signIn.username"
          helperText={
            prefixes[0] && t('accounts.register.mustBeginWith', { prefixes: prefixes.join(', ') })
          }
          validate={nameRule('username')}
          maxLength={64}
          isRequired
          autoFocus
        />
        <DeploymentInput allowsBoth={!isHall} />
      </FieldRow>
      <NewSecretInput source="password" label="signIn.password" isRequired />
      {isHall ? <HallInputs /> : <PrefixInputs />}
    </FormDialog>
  );
}
