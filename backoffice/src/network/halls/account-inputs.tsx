import type { RequestOf } from '@bingo-hall/shared/contract';
import { suggestedFlags } from '@bingo-hall/shared/network';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { LineInput } from '../../ui/LineInput';
import { ProofInput, type Typed } from '../parts/inputs';
import { TEXT } from './text';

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
  const text = useText(TEXT);
  return (
    <>
      <LineInput
        source="prefixes"
        label={text.prefixes}
        helperText={text.prefixesHint}
        maxLength={1400}
        isRequired
      />
      <ProofInput
        source="masterKey"
        label={text.masterKey}
        helperText={text.masterKeyHint}
        isRequired={false}
      />
    </>
  );
}

/** `owner` is the account's name, where the form has no field for it. */
export function FlagInputs({ owner }: { readonly owner?: string }): ReactElement {
  const text = useText(TEXT);
  const typed = useWatch<{ username: Typed }>({ name: 'username' });
  const suggested = suggestedFlags(owner ?? typed ?? '');
  return (
    <>
      {(['isTest', 'isRetired'] as const).map((flag) => (
        <BooleanInput
          key={flag}
          source={flag}
          label={text[flag]}
          helperText={suggested[flag] && text.flagSuggested}
          sx={{ mb: 1, '& .MuiFormHelperText-root': { color: 'warning.main' } }}
        />
      ))}
    </>
  );
}
