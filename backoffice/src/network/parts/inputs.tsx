import type { ReactElement } from 'react';
import { required, TextInput } from 'react-admin';
import { useText } from '../../i18n/use-text';
import { WORDS } from './text';

interface InputProps {
  readonly source: string;
  readonly label: string;
  readonly helperText?: string;
  readonly isRequired?: boolean;
  readonly autoFocus?: boolean;
}

/** The browser must not fill it in: it is there to show who is at the keyboard. */
export function ProofInput({ isRequired = true, ...props }: Partial<InputProps>): ReactElement {
  return (
    <TextInput
      source="password"
      label={useText(WORDS).ownPassword}
      {...props}
      type="password"
      validate={isRequired ? required() : undefined}
      autoComplete="one-time-code"
    />
  );
}

/** A form holds null for a text that was emptied. */
export type Typed = string | null | undefined;
