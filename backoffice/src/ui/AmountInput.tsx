import { parseTypedBirr } from '@bingo-hall/shared/money';
import type { ReactElement } from 'react';
import { TextInput, type Validator } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { countText } from './format';

/** The number in a form value, which stays as it was typed. Null when it is empty or unreadable. */
export function amountOf(typed: unknown): number | null {
  return typeof typed === 'number'
    ? typed
    : typeof typed === 'string'
      ? (parseTypedBirr(typed) ?? null)
      : null;
}

interface AmountInputProps {
  readonly source: string;
  readonly label: string;
  readonly helperText?: string;
  readonly isRequired?: boolean;
  readonly isWhole?: boolean;
  readonly autoFocus?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** Runs once the value reads as a number, or is empty. */
  readonly validate?: Validator;
}

/** A text box, since a browser's number box drops `1,000` without a word. */
export function AmountInput(props: AmountInputProps): ReactElement {
  const { source, label, helperText, isRequired, isWhole, min = 0, max = 1_000_000_000 } = props;
  const text = useText(COMMON);

  function check(value: string | number | null | undefined): string | undefined {
    const typed = String(value ?? '').trim();
    if (typed === '') return isRequired ? text.refusals.required() : undefined;
    const amount = amountOf(value);
    if (amount === null) return /^[-−]\s*\d/.test(typed) ? text.negative : text.notANumber;
    if (isWhole && !Number.isInteger(amount)) return text.refusals.wholeNumberNeeded();
    if (amount < min) return text.refusals.belowMinimum(min);
    return amount > max ? text.atMost(countText(max)) : undefined;
  }

  return (
    <TextInput
      {...{ source, label, helperText, isRequired }}
      validate={props.validate ? [check, props.validate] : check}
      autoFocus={props.autoFocus}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: isWhole ? 'numeric' : 'decimal' } }}
    />
  );
}
