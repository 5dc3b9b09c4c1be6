import type { RequestOf } from '@bingo-hall/shared/contract';
import { suggestedFlags } from '@bingo-hall/shared/network';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { LineInput, NewSecretInput, ProofInput, type Typed } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';

export type PrefixValues = Record<'prefixes' | 'masterKey', Typed>;

export function prefixesOf({
  prefixes,
  masterKey,
}: PrefixValues): RequestOf<'setPrefixes'>['body'] {
  return {
    prefixes: (prefixes ?? '').split(/[\s,;፣፤]+/).filter(Boolean),
    masterKey: masterKey || undefined,
  };
}

export function PrefixInputs(): ReactElement {
  return (
    <>
      <LineInput
        source="prefixes"
        label="accounts.prefixes"
        helperText="accounts.prefixesHint"
        maxLength={1400}
        isRequired
      />
      <ProofInput
        source="masterKey"
        label="accounts.masterKey"
        helperText="accounts.masterKeyHint"
        isRequired={false}
      />
    </>
  );
}

export function PasscodeInput(input: {
  source: string;
  owner?: string;
  autoFocus?: boolean;
}): ReactElement {
  const { passcode, passcodeHint } = useCatalogue().accounts.register;
  return <NewSecretInput {...input} label={passcode} helperText={passcodeHint} />;
}

/** `owner` is the account's name, where the form has no field for it. */
export function FlagInputs({ owner }: { readonly owner?: string }): ReactNode {
  const t = useTranslate();
  const typed = useWatch<{ username: Typed }>({ name: 'username' });
  const suggested = suggestedFlags(owner ?? typed ?? '');
  return (['isTest', 'isRetired'] as const).map((flag) => (
    <BooleanInput
      key={flag}
      source={flag}
      label={`accounts.${flag}`}
      helperText={suggested[flag] && t('accounts.flagSuggested')}
      sx={{ mb: 1, '& .MuiFormHelperText-root': { color: 'warning.main' } }}
    />
  ));
}
