import { suggestedFlags } from '@bingo-hall/shared/network';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useText } from '../../i18n/use-text';
import { LineInput, type Typed } from '../parts/inputs';
import { TEXT } from './text';

export function prefixesOf(typed: Typed): string[] {
  return (typed ?? '').split(/[\s,;፣፤]+/).filter(Boolean);
}

export function PrefixesInput(): ReactElement {
  const text = useText(TEXT);
  return (
    <LineInput
      source="prefixes"
      label={text.prefixes}
      helperText={text.prefixesHint}
      maxLength={1400}
      isRequired
    />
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
