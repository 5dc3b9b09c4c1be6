import { MIN_SECRET_LENGTH, usernameKey } from '@bingo-hall/shared/access';
import type { ReactElement } from 'react';
import { PasswordInput, required, TextInput } from 'react-admin';
import { COMMON } from '../../i18n/common';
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

/** `owner` is the account's name, where the form has no field for it. */
export function NewSecretInput({
  owner,
  ...input
}: InputProps & { readonly owner?: string }): ReactElement {
  const [words, { refusals }] = [useText(WORDS), useText(COMMON)];
  function check(secret: string | null, values: { username?: string | null }): string | undefined {
    if (!secret) return input.isRequired ? refusals.required() : undefined;
    if (secret.length < MIN_SECRET_LENGTH) return words.tooShort(MIN_SECRET_LENGTH);
    const isName = usernameKey(secret) === usernameKey(owner ?? values.username ?? '');
    return isName ? refusals.secretIsUsername() : undefined;
  }
  return <PasswordInput {...input} validate={check} autoComplete="one-time-code" />;
}

/** A form holds null for a text that was emptied. */
export type Typed = string | null | undefined;
