import type { Amount, HALL_SUMS, TRADE_SUMS } from '@bingo-hall/shared/statements';
import type { Translate } from '../i18n';
import { moneyText } from '../numbers';

type LinesIn<Sums> = { [Name in keyof Sums]: keyof Sums[Name] }[keyof Sums];
export type Line = LinesIn<typeof HALL_SUMS> | LinesIn<typeof TRADE_SUMS>;
export type SumLayout = Partial<Record<Line, 1 | -1 | '='>>;
export type SumFigures = Partial<Record<Line, Amount>>;

/** Most halls never have these, so a zero would only be clutter. */
const RARE_LINES: readonly Line[] = [
  'voids',
  'otherPeriods',
  'voidCommission',
  'refunded',
  'forfeited',
  'costOfRefunds',
  'betweenShifts',
  'taxWithheld',
  'taxOwed',
];

export interface SumRow {
  readonly line: Line;
  readonly isResult: boolean;
  /** With its sign, so that a column adds up to its result. */
  readonly amountIn: (figures: SumFigures) => Amount;
}

/** The rows that any of these sets of figures needs. */
export function sumRows(layout: SumLayout, sets: readonly SumFigures[]): SumRow[] {
  return (Object.keys(layout) as Line[])
    .filter((line) => !RARE_LINES.includes(line) || sets.some((figures) => figures[line] !== 0))
    .map((line) => ({
      line,
      isResult: layout[line] === '=',
      amountIn({ [line]: amount = null }) {
        return amount && layout[line] === -1 ? -amount : amount;
      },
    }));
}

export function amountText(amount: Amount, t: Translate): string {
  return amount === null ? t('statement.unknown') : moneyText(amount);
}
