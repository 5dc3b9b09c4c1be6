import type { BasisPoints } from '../money';

const PERCENT = /^(\d+(?:[.,]\d{1,2})?|\.\d{1,2}) ?(?:%|percent|በመቶ)?$/i;

/** Reads a percentage as people type it: `15`, `15%`, `7.5 %`, `7,5%`. */
export function parseTypedPercent(typed: string): BasisPoints | undefined {
  const [, number] = PERCENT.exec(typed.normalize('NFKC').trim()) ?? [];
  return number === undefined ? undefined : Math.round(Number(number.replace(',', '.')) * 100);
}

/** Whether the text says by itself that it is a percentage. Without that, `0.15` could be a fraction. */
export function hasPercentSign(typed: string): boolean {
  return /[^\d.,\s]/.test(typed.normalize('NFKC'));
}
