import { isSameUsername, MIN_SECRET_LENGTH } from '@bingo-hall/shared/access';
import { refusal } from '@bingo-hall/shared/refusals';
import type { ReactElement } from 'react';
import { PasswordInput, required, TextInput, type Validator } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { useTranslate } from '../i18n';
import { useRefusalText } from '../ui';
import type { FieldProps, Typed } from './inputs';

interface NewSecretInputProps extends FieldProps {
  /** The account's name, where the form has no field for it. */
  readonly owner?: string;
}

/** The browser must not fill it in or remember it, since it shows who is at the keyboard. */
export function ProofInput({ isRequired = true, ...input }: Partial<FieldProps>): ReactElement {
  return (
    <TextInput
      source="password"
      label="network.ownPassword"
      {...input}
      type="password"
      validate={isRequired ? required() : undefined}
      autoComplete="one-time-code"
    />
  );
}

export function NewSecretInput({ owner, ...input }: NewSecretInputProps): ReactElement {
  const t = useTranslate();
  const refusalText = useRefusalText();
  function check(secret: Typed, values: { username?: Typed }): string | undefined {
    if (!secret) return input.isRequired ? 'ra.validation.required' : undefined;
    if (secret.length < MIN_SECRET_LENGTH) return t('common.tooShort', { min: MIN_SECRET_LENGTH });
    const isName = isSameUsername(secret, owner ?? values.username ?? '');
    return isName ? refusalText(refusal('secretIsUsername')) : undefined;
  }
  return <PasswordInput {...input} validate={check} autoComplete="one-time-code" />;
}

/** Typed twice, since a slip would lock its owner out. */
export function OwnSecretInput(props: NewSecretInputProps): ReactElement {
  const t = useTranslate();
  const isSame: Validator = (again: Typed, values: FieldValues) =>
    again === values[props.source] ? undefined : t('common.different');
  return (
    <>
      <NewSecretInput {...props} isRequired />
      <PasswordInput
        source={`${props.source}Again`}
        label="common.typeAgain"
        isRequired
        validate={isSame}
        autoComplete="one-time-code"
      />
    </>
  );
}
