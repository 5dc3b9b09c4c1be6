import { refuseBarePrefix, refuseMissingPrefix } from '@bingo-hall/shared/network';
import { PATHS, type Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { isBase } from '../../providers/backends';
import { useApiAction } from '../../providers/use-api';
import { useIsBase } from '../../providers/use-backends';
import { AmountInput, amountOf } from '../../ui/AmountInput';
import { FieldRow } from '../../ui/FieldRow';
import { LineInput } from '../../ui/LineInput';
import { NewSecretInput } from '../../ui/NewSecretInput';
import { useFieldRule } from '../../ui/use-field-rule';
import { useSummaries, useSummary, type Summary } from '../data/use-gathered';
import { DESK, IS_SUPER, linkTo } from '../desk';
import { OwnFunds, PriceInput } from '../money/inputs';
import { DeploymentInput, deploymentsOf, useOnEach, type Target } from '../parts/deployments';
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

/** A new hall's name begins with one of these, if there are any. */
function prefixesIn(summary: Summary | undefined): readonly string[] {
  if (!summary) return [];
  return DESK.isHostsOnly ? [summary.hostPrefix] : summary.account.prefixes;
}

export function RegisterDialog({ role }: { readonly role: 'operator' | 'reseller' }): ReactElement {
  const [{ register: text }, words, fullName] = [useText(TEXT), useText(WORDS), useFullName()];
  const [register, onEach, summary] = [useApiAction('register'), useOnEach(), useSummary()];
  const isHall = role === 'operator';
  const prefixes = prefixesIn(summary);
  const summaries = useSummaries().data?.answers;
  const nameRule = useFieldRule<Values>(({ username, deployment }) => {
    const needed = prefixesIn(summaries?.find((each) => each.deployment === deployment)?.answer);
    if (needed.length === 0) return undefined;
    return refuseMissingPrefix(username, needed) ?? refuseBarePrefix(username, needed);
  });

  async function submit(
    { deployment: target, prefixes: typedPrefixes, masterKey, ...values }: Values,
    idempotencyKey: string,
  ): Promise<ReactElement | undefined> {
    const body = {
      ...values,
      role,
      ownerPasscode: values.ownerPasscode || undefined,
      initialWallet: amountOf(values.initialWallet),
      pricePaid: amountOf(values.pricePaid),
      ...(!isHall && prefixesOf({ prefixes: typedPrefixes, masterKey })),
    };
    let next: ReactElement | undefined;
    await onEach(deploymentsOf(target), idempotencyKey, async (deployment) => {
      const { username, ownerPasscode, transactionId } = await register({
        deployment,
        body,
        idempotencyKey,
      });
      const receiptLink = transactionId && linkTo('transactions', { deployment }, transactionId);
      next = (
        <HandOver
          title={isHall ? fullName({ username, deployment }) : username}
          path={isHall ? PATHS.caller.signIn : PATHS.backoffice.reseller}
          passcode={ownerPasscode}
          isPasscodeLost={isHall && !isBase(deployment) && !body.ownerPasscode && !ownerPasscode}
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
      defaultValues={{ username: prefixes[0] ?? '', deployment: isHall ? signedInTo()[0] : 'both' }}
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
          validate={nameRule('username')}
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
