import type { ReactElement } from 'react';
import { TextInput, type Validator } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';

interface LineInputProps {
  readonly source: string;
  readonly label: string;
  readonly helperText?: string;
  readonly isRequired?: boolean;
  readonly autoFocus?: boolean;
  readonly maxLength?: number;
  /** Runs after the check for an empty line. */
  readonly validate?: Validator;
}

/** One line of text. react-admin's `required` would take a line of spaces for an answer. */
export function LineInput({ maxLength = 300, validate, ...input }: LineInputProps): ReactElement {
  const { refusals } = useText(COMMON);
  const check = (line: string | null | undefined): string | undefined =>
    input.isRequired && !line?.trim() ? refusals.required() : undefined;
  return (
    <TextInput
      {...input}
      validate={validate ? [check, validate] : check}
      autoComplete="off"
      slotProps={{ htmlInput: { maxLength, autoCapitalize: 'none' } }}
    />
  );
}
