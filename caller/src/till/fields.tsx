import { fromBirr, parseTypedBirr } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { tillText } from '../i18n/sections/till';
import { birrText } from '../i18n/text';

const MAX_BIRR = 1_000_000_000;

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly hasFocus?: boolean;
  readonly isAmount?: boolean;
}

export function Field({ label, value, onInput, hasFocus, isAmount }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        autofocus={hasFocus}
        autocomplete="off"
        inputMode={isAmount ? 'decimal' : 'text'}
        maxLength={isAmount ? 20 : 300}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** Throws, in the cashier's words, when what was typed is not an amount of Birr. */
export function readAmount(typed: string): number {
  const birr = parseTypedBirr(typed);
  if (birr !== undefined && birr <= MAX_BIRR) return birr;
  const text = tillText().amounts;
  if (typed.trim() === '') throw new Error(text.missing);
  throw new Error(/^\s*[-−]/.test(typed) ? text.negative : text.unreadable(typed.trim()));
}

/** A pasted tab or control character would have the request refused. */
export function readNote(typed: string): string {
  return typed.replace(/[\s\p{C}]+/gu, ' ').trim();
}

export function cashText(birr: number): string {
  return birrText(fromBirr(birr));
}
