import { PATHS, type Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { useIsBase } from '../../providers/use-backends';
import { AmountInput, amountOf } from '../../ui/AmountInput';
import { FieldRow } from '../../ui/FieldRow';
import { LineInput } from '../../ui/LineInput';
import { NewSecretInput } from '../../ui/NewSecretInput';
import { useSummary } from '../data/use-gathered';
import { DESK, IS_SUPER, linkTo } from '../desk';
import { OwnFunds, PriceInput } from '../money/inputs';
import { DeploymentInput, useOnEach, type Target } from '../parts/deployments';
import { FormDialog } from '../parts/dialogs';
import type { Typed } from '../parts/inputs';
import { WORDS } from '../parts/text';
import { signedInTo } from '../sign-in/manager';
import { useFullName } from './account';
import { FlagInputs, PrefixInputs, prefixesOf, type PrefixValues } from './account-inputs';
import { HandOver } from './HandOver';
import { TEXT } from './text';

interface Values
  extends PrefixValues, Record<'ownerPasscode' | 'initialWallet' | 'pricePaid', Typed> {
  readonly username: string;
  readonly password: string;
  readonly deployment: Target;
  readonly isTest?: boolean;
  readonly isRetired?: boolean;
}

function HallInputs(): ReactElement {
  const { register: text } = useText(TEXT);
  const deployment = useWatch<{ deployment: Deployment }>({ name: 'deployment' });
  const credit = amountOf(useWatch<{ initialWallet: Typed }>({ name: 'initialWallet' }));
  const hasAdditions = !useIsBase(deployment);
  return (
    <>
      <OwnFunds deployment={deployment} amount={credit ?? 0} />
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
  const prefixes = summary?.account.prefixes ?? [];
  const prefix = DESK.isHostsOnly ? summary?.hostPrefix : prefixes[0];

  async function submit({
    deployment: target,
    prefixes: typedPrefixes,
    masterKey,
    ...values
  }: Values): Promise<ReactElement | undefined> {
    const body = {
      ...values,
      role,
      ownerPasscode: values.ownerPasscode || undefined,
      initialWallet: amountOf(values.initialWallet),
      pricePaid: amountOf(values.pricePaid),
      ...(!isHall && prefixesOf({ prefixes: typedPrefixes, masterKey })),
    };
    let next: ReactElement | undefined;
    await onEach(target, async (deployment) => {
      const { username, ownerPasscode, transactionId } = await register({ deployment, body });
      const receiptLink = transactionId && linkTo('transactions', { deployment }, transactionId);
      next = (
        <HandOver
          title={isHall ? fullName({ username, deployment }) : username}
          path={isHall ? PATHS.caller.signIn : PATHS.backoffice.reseller}
          passcode={ownerPasscode}
          receiptLink={receiptLink}
        />
      );
    });
    return next;
  }

  return (
    <FormDialog<Values>
      title={text[role]}
      maxWidth="sm"
      defaultValues={{ username: prefix ?? '', deployment: isHall ? signedInTo()[0] : 'both' }}
      submitLabel={text.submit}
      doneText={text.done}
      failureText={text.failed}
      onSubmit={submit}
    >
      <FieldRow>
        <LineInput
          source="username"
          label={words.username}
          helperText={prefixes[0] && text.mustBeginWith(prefixes.join(', '))}
          maxLength={64}
          isRequired
          autoFocus
        />
        <DeploymentInput allowsBoth={!isHall} />
      </FieldRow>
      <NewSecretInput source="password" label={text.password} isRequired />
      {isHall ? <HallInputs /> : <PrefixInputs />}
    </FormDialog>
  );
}
