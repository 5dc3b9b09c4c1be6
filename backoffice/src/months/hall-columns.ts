import type { AnswerOf, LaterChangeOnWire } from '@bingo-hall/shared/contract';
import { TAX_TOTALS } from '@bingo-hall/shared/reports';
import { HALL_SUMS } from '@bingo-hall/shared/statements';
import { IS_HALL } from '../api';
import { amountColumn } from '../earnings/deals';
import { sumRows, type SumFigures } from '../earnings/sum-rows';
import { gamesLink } from '../games/links';
import type { Column } from '../lists';
import { percentOf } from '../numbers';
import { moneyColumn } from './common-blocks';
import type { Month } from './month';
import type { Source } from './statement';

export type HallAnswer = AnswerOf<'hallStatement'>;
type RowOf<List extends 'kinds' | 'days' | 'closes' | 'movements' | 'taxRules'> =
  HallAnswer[List][number];
type GameFigures = Omit<RowOf<'kinds'>, 'kind'>;

const DAY: Column<RowOf<'days'>> = { label: 'common.date', type: 'day', value: 'date' };

function gameColumns<Row extends GameFigures>(): Column<Row>[] {
  return [
    { label: 'common.games', type: 'number', value: 'games', isSummed: true },
    moneyColumn('stakes', 'statement.lines.stakes'),
    moneyColumn('commission', 'reports.totals.commission'),
    moneyColumn('prizesPaid', 'statement.lines.prizesPaid'),
    moneyColumn('hallShare', 'statement.lines.hallShare'),
  ];
}

export function kindColumns({ startDate, endDate }: Month): Column<RowOf<'kinds'>>[] {
  return [
    {
      label: 'statement.kind',
      value: ({ kind }, t) => t(`words.kinds.${kind}`),
      link: ({ kind }) => (IS_HALL ? gamesLink({ startDate, endDate, gameType: kind }) : ''),
    },
    ...gameColumns(),
  ];
}

export const DAY_COLUMNS = {
  games: [DAY, ...gameColumns()],
  bonuses: [DAY, moneyColumn('bonuses', 'statement.lines.bonuses')],
  tax: [
    DAY,
    moneyColumn('stakes', 'statement.lines.stakes'),
    moneyColumn('commission', 'reports.totals.commission'),
    moneyColumn('prizesPaid', 'statement.lines.prizesPaid'),
    moneyColumn('taxWithheld', 'statement.lines.taxWithheld'),
    moneyColumn('taxOwed', 'statement.lines.taxOwed'),
  ],
} satisfies Record<string, Column<RowOf<'days'>>[]>;

/** The same lines as the sum of the earnings has. */
export function earningColumns(halls: readonly Source<HallAnswer>[]): Column<SumFigures>[] {
  const figures = halls.map(({ answer }) => answer.sums.earnings);
  return sumRows(HALL_SUMS.earnings, figures).map(({ line }) =>
    amountColumn(line, `statement.lines.${line}`),
  );
}

export const TAX_RULE_COLUMNS: Column<RowOf<'taxRules'>>[] = [
  { label: 'tax.base', value: ({ base }, t) => t(`tax.bases.${base}`) },
  { label: 'tax.from', type: 'day', value: 'from' },
  {
    label: 'tax.rate',
    type: 'number',
    value: ({ rate }) => percentOf(rate),
    render: ({ rate }) => `${percentOf(rate)}%`,
  },
  { label: 'tax.threshold', type: 'money', value: 'threshold' },
];

export const CLOSE_COLUMNS: Column<RowOf<'closes'>>[] = [
  { label: 'shifts.number', type: 'number', value: 'number' },
  { label: 'shifts.closedAt', type: 'instant', value: 'closedAt' },
  { label: 'shifts.cashier', value: 'cashier' },
  { label: 'shifts.amounts.expectedCash', type: 'money', value: 'expectedCash' },
  { label: 'shifts.amounts.difference', type: 'money', value: 'difference' },
];

export const MOVEMENT_COLUMNS: Column<RowOf<'movements'>>[] = [
  { label: 'wallet.line', value: ({ kind }, t) => t(`shifts.movementKinds.${kind}`) },
  { label: 'common.date', type: 'instant', value: 'at' },
  { label: 'shifts.recordedBy', value: 'by' },
  { label: 'money.note', value: 'note' },
  { label: 'wallet.amount', type: 'money', value: 'amount' },
];

const CHANGE_COLUMNS: Column<LaterChangeOnWire>[] = [
  {
    label: 'wallet.line',
    value: ({ kind, firstNumber, lastNumber }, t) =>
      t(`statement.changes.${kind}`, { games: [...new Set([firstNumber, lastNumber])].join('–') }),
    link: ({ firstNumber, lastNumber }) => (IS_HALL ? gamesLink({ firstNumber, lastNumber }) : ''),
  },
  { label: 'statement.playedOn', type: 'day', value: 'playedOn' },
  { label: 'statement.arrivedOn', type: 'day', value: 'arrivedOn' },
  ...gameColumns<LaterChangeOnWire>().map((column): Column<LaterChangeOnWire> => {
    const isDetail = ['common.games', 'reports.totals.commission'].includes(column.label);
    return isDetail ? { ...column, only: 'export' } : column;
  }),
];

/** A change to a month's tax may have to be declared, so it is listed where there is one. */
export function changeColumns(changes: readonly LaterChangeOnWire[]): Column<LaterChangeOnWire>[] {
  const taxes = TAX_TOTALS.filter((name) => changes.some((change) => change[name] !== 0));
  return [
    ...CHANGE_COLUMNS,
    ...taxes.map((name) => moneyColumn(name, `statement.lines.${name}`)),
    amountColumn('earned', 'statement.lines.earned'),
  ];
}
