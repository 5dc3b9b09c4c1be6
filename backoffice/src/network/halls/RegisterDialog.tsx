import type { Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { useIsBase } from '../../providers/use-backends';
import { AmountInput, amountOf } from '../../ui/AmountInput';
import { FieldRow } from '../../ui/FieldRow';
import { useSummary } from '../data/use-gathered';
import { DESK, IS_SUPER, linkTo } from '../desk';
import { PriceInput } from '../money/inputs';
import { DeploymentInput, useOnEach, type Target } from '../parts/deployments';
import { FormDialog } from '../parts/dialogs';
import { LineInput, NewSecretInput, type Typed } from '../parts/inputs';
import { WORDS } from '../parts/text';
import { signedInTo } from '../sign-in/manager';
import { useFullName } from './account';
import { FlagInputs, PrefixesInput, prefixesOf } from './account-inputs';
import { HandOver } from './HandOver';
import { TEXT } from './text';

interface Values extends Record<
  'ownerPasscode' | 'initialWallet' | 'pricePaid' | 'prefixes',
  Typed
> {
  readonly username: string;
  readonly password: string;
  readonly deployment: Target;
  readonly isTest?: boolean;
  readonly isRetired?: boolean;
}

function HallInputs(): ReactElement {
  const { register: text } = useText(TEXT);
  const hasAdditions = !useIsBase(useWatch<{ deployment: Deployment }>({ name: 'deployment' }));
  return (
    <>
      <FieldRow>
        <AmountInput
          source="initialWallet"
          label={text.initialWallet}
          helperText={text.initialWalletHint}
        />
        {hasAdditions && <PriceInput />}
      </FieldRow>
      {hasAdditions && (
        <NewSecretInput
          source="ownerPasscode"
          label={text.passcode}
          helperText={text.passcodeHint}
        />
      )}
      {hasAdditions && IS_SUPER && <FlagInputs />}
    </>
  );
}

export function RegisterDialog({ role }: { readonly role: 'operator' | 'reseller' }): ReactElement {
  const [{ register: text }, words, fullName] = [useText(TEXT), useText(WORDS), useFullName()];
  const [register, onEach, summary] = [useApiAction('register'), useOnEach(), useSummary()];
  const isHall = role === 'operator';
  const prefix = DESK.isHostsOnly ? summary?.hostPrefix : summary?.account.prefixes[0];

  async function submit({
    deployment: target,
    ...values
  }: Values): Promise<ReactElement | undefined> {
    const body = {
      ...values,
      role,
      ownerPasscode: values.ownerPasscode || undefined,
      initialWallet: amountOf(values.initialWallet),
      pricePaid: amountOf(values.pricePaid),
      prefixes: isHall ? undefined : prefixesOf(values.prefixes),
    };
    let next: ReactElement | undefined;
    await onEach(target, async (deployment) => {
      const { username, ownerPasscode, transactionId } = await register({ deployment, body });
      const receiptLink = transactionId && linkTo('transactions', { deployment }, transactionId);
      if (isHall && (ownerPasscode ?? receiptLink))
        next = (
          <HandOver
            title={fullName({ username, deployment })}
            passcode={ownerPasscode}
            receiptLink={receiptLink}
          />
        );
    });
    return next;
  }

  return (
    <FormDialog<Values>
      title={text.title}
      maxWidth="sm"
      defaultValues={{ username: prefix ?? '', deployment: isHall ? signedInTo()[0] : 'both' }}
      submitLabel={text.submit}
      doneText={text.done}
      failureText={text.failed}
      onSubmit={submit}
    >
      <FieldRow>
        <LineInput source="username" label={words.username} maxLength={64} isRequired autoFocus />
        <DeploymentInput allowsBoth={!isHall} />
      </FieldRow>
      <NewSecretInput source="password" label={text.password} isRequired />
      {isHall ? <HallInputs /> : <PrefixesInput />}
    </FormDialog>
  );
}
