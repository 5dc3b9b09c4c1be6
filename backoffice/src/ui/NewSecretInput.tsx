import { isSameUsername, MIN_SECRET_LENGTH } from '@bingo-hall/shared/access';
import type { ReactElement } from 'react';
import { PasswordInput } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';

interface NewSecretInputProps {
  readonly source: string;
  readonly label: string;
  readonly helperText?: string;
  readonly isRequired?: boolean;
  readonly autoFocus?: boolean;
  /** The account's name, where the form has no field for it. */
  readonly owner?: string;
}

export function NewSecretInput({ owner, ...input }: NewSecretInputProps): ReactElement {
  const { refusals, tooShort } = useText(COMMON);
  function check(secret: string | null, values: { username?: string | null }): string | undefined {
    if (!secret) return input.isRequired ? refusals.required() : undefined;
    if (secret.length < MIN_SECRET_LENGTH) return tooShort(MIN_SECRET_LENGTH);
    const isName = isSameUsername(secret, owner ?? values.username ?? '');
    return isName ? refusals.secretIsUsername() : undefined;
  }
  return <PasswordInput {...input} validate={check} autoComplete="one-time-code" />;
}

/** Typed twice, since a slip would lock its owner out. */
export function OwnSecretInput(props: NewSecretInputProps): ReactElement {
  const text = useText(COMMON);
  const isSame = (again: unknown, values: Record<string, unknown>): string | undefined =>
    again === values[props.source] ? undefined : text.different;
  return (
    <>
      <NewSecretInput {...props} isRequired />
      <PasswordInput
        source={`${props.source}Again`}
        label={text.typeAgain}
        isRequired
        validate={isSame}
        autoComplete="one-time-code"
      />
    </>
  );
}
