import type { AnswerOf } from '@bingo-hall/shared/contract';
import { TRADE_SUMS } from '@bingo-hall/shared/statements';
import { amountColumn } from '../earnings/deals';
import type { Column } from '../lists';
import { recordLink } from '../ui';
import { checksPart, dealBlocks, moneyColumn, sourceColumns } from './common-blocks';
import type { Month } from './month';
import { hasUnknownIn, listBlock, rowsOf, sumBlock } from './statement';
import type { Source, Sourced, Statement, SumBlock } from './statement';

type TradeAnswer = AnswerOf<'tradeStatement'>;
type HallRow = Sourced<TradeAnswer['halls'][number]>;

const HALL: Column<HallRow> = {
  label: 'network.hall',
  value: 'username',
  link: ({ deployment, id }) => (deployment ? recordLink('halls', deployment, id) : ''),
};

const FIGURES: Column<HallRow>[] = [
  moneyColumn('sold', 'statement.lines.sold'),
  moneyColumn('refunded', 'statement.lines.refunded'),
  amountColumn('received', 'statement.lines.received'),
  amountColumn('cost', 'statement.cost'),
  amountColumn('margin', 'statement.lines.margin'),
];

/** A reseller's, with both deployments added up. */
export function tradeStatement(wallets: readonly Source<TradeAnswer>[], month: Month): Statement {
  const source = sourceColumns('network.deployment', wallets);
  const sum = (name: keyof typeof TRADE_SUMS, layout: SumBlock['layout']): SumBlock =>
    sumBlock(`statement.sums.${name}`, layout, wallets, ({ sums }) => sums[name]);
  // Only the super-admin can play games of its own.
  const { commission, ...ofReseller } = TRADE_SUMS.credit;
  const hasPlayed = wallets.some(({ answer }) => answer.sums.credit.commission !== 0);
  const halls = rowsOf(wallets, (answer) => answer.halls).sort((a, b) => b.sold - a.sold);
  const columns: Column<HallRow>[] = [HALL, ...source, ...FIGURES];
  const deals = rowsOf(wallets, (answer) => answer.deals);
  const sales = deals.filter(({ isSale }) => isSale);
  const purchases = deals.filter(({ isSale }) => !isSale);
  const checks = rowsOf(wallets, (answer) => answer.checks);
  return {
    parts: [
      { name: 'margin', blocks: [sum('margin', TRADE_SUMS.margin)] },
      {
        name: 'credit',
        blocks: [
          sum('credit', hasPlayed ? TRADE_SUMS.credit : ofReseller),
          sum('creditValue', TRADE_SUMS.creditValue),
        ],
      },
      { name: 'halls', blocks: [listBlock('statement.lists.halls', columns, halls)] },
      {
        name: 'purchases',
        blocks: dealBlocks({ title: 'statement.parts.purchases', source, deals: purchases, month }),
      },
      {
        name: 'sales',
        blocks: dealBlocks({ title: 'statement.parts.sales', source, deals: sales, month }),
      },
      checksPart(source, checks),
    ],
    ...{ deals, checks },
    journal: rowsOf(wallets, ({ journal }) => journal),
    hasUnknown: hasUnknownIn(wallets.map(({ answer }) => answer.sums)),
  };
}
