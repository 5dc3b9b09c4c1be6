import { parseTypedBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import type { ReactElement, ReactNode } from 'react';
import { TextInput, type Validator } from 'react-admin';
import { useTranslate } from '../i18n';
import { countText } from '../numbers';
import { Tiles, useRefusalText } from '../ui';

/** A form holds null for a text that was emptied. */
export type Typed = string | null | undefined;

export interface FieldProps {
  readonly source: string;
  readonly label: string;
  readonly helperText?: string | false;
  readonly isRequired?: boolean;
  readonly autoFocus?: boolean;
  /** Runs after the input's own checks. */
  readonly validate?: Validator;
}

/** Fields side by side, or one under another where they do not fit. */
export function FieldRow({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Tiles tileWidth="13rem" isStretched sx={{ rowGap: 0, maxWidth: 720 }}>
      {children}
    </Tiles>
  );
}

/** One line of text. react-admin's `required` would take a line of spaces for an answer. */
export function LineInput(props: FieldProps & { maxLength?: number }): ReactElement {
  const { maxLength = 300, validate, ...input } = props;
  const check: Validator = (line: Typed) =>
    input.isRequired && !line?.trim() ? 'ra.validation.required' : undefined;
  return (
    <TextInput
      {...input}
      validate={validate ? [check, validate] : check}
      autoComplete="off"
      slotProps={{ htmlInput: { maxLength, autoCapitalize: 'none' } }}
    />
  );
}

/** The number in a form value, which stays as it was typed. Null when it is empty or unreadable. */
export function amountOf(typed: unknown): number | null {
  if (typeof typed === 'number') return typed;
  return typeof typed === 'string' ? (parseTypedBirr(typed) ?? null) : null;
}

interface AmountInputProps extends FieldProps {
  readonly isWhole?: boolean;
  readonly min?: number;
  readonly max?: number;
}

/** A text box, since a browser's number box drops `1,000` without a word. */
export function AmountInput(props: AmountInputProps): ReactElement {
  const { isWhole, min = 0, max = 1_000_000_000, validate, ...input } = props;
  const t = useTranslate();
  const refusalText = useRefusalText();
  function check(value: Typed | number): string | undefined {
    const typed = String(value ?? '').trim();
    if (typed === '') return input.isRequired ? 'ra.validation.required' : undefined;
    const amount = amountOf(value);
    if (amount === null)
      return t(/^[-−]\s*\d/.test(typed) ? 'common.negative' : 'common.notANumber');
    if (isWhole && !Number.isInteger(amount)) return refusalText(refusal('wholeNumberNeeded'));
    if (amount < min) return refusalText(refusal('belowMinimum', min));
    return amount > max ? t('common.atMost', { max: countText(max) }) : undefined;
  }
  return (
    <TextInput
      {...input}
      validate={validate ? [check, validate] : check}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: isWhole ? 'numeric' : 'decimal' } }}
    />
  );
}

/** Each value with its name. */
export type Choices = Readonly<Record<string, string>>;

export const NATIVE_SELECT = {
  select: true,
  slotProps: { select: { native: true }, inputLabel: { shrink: true } },
};

export function optionsOf(choices: Choices): ReactElement[] {
  // A choice of nothing comes first, though an object lists its numbered keys before it.
  const entries = Object.entries(choices).sort(([one], [other]) => Number(!other) - Number(!one));
  return entries.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}

/** The browser's own list, which a phone shows best. */
export function ChoiceInput(props: FieldProps & { choices: Choices }): ReactElement {
  const { choices, ...input } = props;
  return (
    <TextInput {...input} {...NATIVE_SELECT}>
      {optionsOf(choices)}
    </TextInput>
  );
}

export function radioChoices(choices: Choices): { id: string; name: string }[] {
  return Object.entries(choices).map(([id, name]) => ({ id, name }));
}
