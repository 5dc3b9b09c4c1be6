import type { StatementCheckOnWire } from '@bingo-hall/shared/contract';
import { STATEMENT_CHECKS } from '@bingo-hall/shared/statements';
import { DEAL_COLUMNS, type Deal } from '../earnings/deals';
import { priceButtonColumns } from '../earnings/PriceButton';
import type { Key } from '../i18n';
import type { Column } from '../lists';
import { addBirr } from '../numbers';
import type { Month } from './month';
import {
  joinedBy,
  listBlock,
  type ListBlock,
  type Part,
  type Sourced,
  type Statement,
} from './statement';

export type SourceColumns = readonly Column<{ source: string }>[];

/** No column for a statement with one source. */
export function sourceColumns(label: Key, sources: readonly unknown[]): SourceColumns {
  return sources.length > 1 ? [{ label, value: 'source' }] : [];
}

export function moneyColumn<Name extends string>(
  name: Name,
  label: Key,
): Column<Record<Name, number>> {
  return { label, type: 'money', value: (row) => row[name], isSummed: true };
}

interface DealsBlock {
  readonly title: Key;
  readonly source: SourceColumns;
  readonly deals: readonly Sourced<Deal>[];
  readonly month: Month;
}

/** The month's deals, and apart from them the earlier ones whose price is still missing. */
export function dealBlocks({ title, source, deals, month }: DealsBlock): ListBlock[] {
  const blockOf = (name: Key, rows: readonly Sourced<Deal>[]): ListBlock => {
    const columns: Column<Sourced<Deal>>[] = [
      ...source,
      ...DEAL_COLUMNS,
      ...priceButtonColumns(rows),
    ];
    return listBlock(name, columns, rows);
  };
  const isOfMonth = ({ date }: Deal): boolean => date >= month.startDate;
  const unpriced = deals.filter((deal) => !isOfMonth(deal) && deal.price === null);
  return [
    blockOf(title, deals.filter(isOfMonth)),
    ...(unpriced.length > 0 ? [blockOf('statement.lists.unpriced', unpriced)] : []),
  ];
}

export function differenceIn({ stated, expected }: StatementCheckOnWire): number {
  return addBirr([stated, -expected]);
}

const CHECK_COLUMNS: Column<StatementCheckOnWire>[] = [
  { label: 'statement.check', value: ({ name }, t) => t(`statement.checks.${name}`) },
  { label: 'statement.stated', type: 'money', value: 'stated' },
  { label: 'statement.expected', type: 'money', value: 'expected' },
  { label: 'statement.difference', type: 'money', value: differenceIn },
];

/** Added up over the sources, unless one of them has a difference to show. */
export function checksPart(source: SourceColumns, checks: Statement['checks']): Part {
  const title = 'statement.parts.checks';
  const block = checks.some(differenceIn)
    ? listBlock<Statement['checks'][number]>(title, [...source, ...CHECK_COLUMNS], checks)
    : listBlock(title, CHECK_COLUMNS, joinedBy('name', STATEMENT_CHECKS, checks));
  return { name: 'checks', blocks: [block] };
}
