import type { GameFilter, TotalsOnWire } from '@bingo-hall/shared/contract';
import type { GameKind } from '@bingo-hall/shared/games';
import { MONEY_TOTALS, type MoneyTotal } from '@bingo-hall/shared/reports';
import type { ReactElement } from 'react';
import { GAMES_BEHIND, gamesLink } from '../games/links';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import type { Column } from '../ui/columns';
import { LoadFailure } from '../ui/Fetched';
import { Report } from '../ui/Report';
import type { Range } from '../ui/use-range';
import { TEXT } from './text';

const PROFITS: readonly MoneyTotal[] = [
  'multiplierProfit',
  'netProfit',
  'houseProfit',
  'hallShare',
  'tillCash',
];

/** The row of totals has no date. */
type Day = TotalsOnWire & { id: string; date?: string };

interface DayReportProps {
  readonly label: string;
  readonly range: Range;
  readonly totals: readonly MoneyTotal[];
  /** Limits it to one kind, whose one total is then labelled Profit. */
  readonly gameType?: GameKind;
  readonly emptyText?: string;
}

/** A row for each day. Of all kinds together, the export has every total, whichever are on screen. */
export function DayReport({
  label,
  range,
  totals,
  gameType,
  emptyText,
}: DayReportProps): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const filter = { ...range, gameType };
  const sums = useApiQuery('dailyTotals', { query: { ...filter, only: 'total' } });

  const linkTo =
    (behind?: GameFilter) =>
    ({ date }: Day): string =>
      gamesLink({ ...filter, ...(date && { startDate: date, endDate: date }), ...behind });
  const totalColumn = (name: MoneyTotal): Column<Day> => ({
    label: gameType ? common.profit : text.totals[name],
    type: PROFITS.includes(name) ? 'profit' : 'money',
    value: (day) => day[name],
    isSummed: true,
    link: linkTo(GAMES_BEHIND[name]),
    only: totals.includes(name) ? undefined : 'export',
  });
  // With the commission, it makes up what the wallet's statement shows.
  const voidCommission: Column<Day> = {
    label: text.voidCommission,
    type: 'money',
    value: (day) => day.voidCommission,
    isSummed: true,
    only: 'export',
  };

  return (
    <>
      {sums.error && <LoadFailure error={sums.error} retry={sums.refetch} />}
      <Report<Day>
        {...{ label, filter, emptyText }}
        resource={RESOURCES.days}
        fileName={gameType ? `${common.kinds[gameType]} ${text.dailyProfit}` : text.dailyProfit}
        total={sums.isSuccess ? { ...sums.data.total, id: 'total' } : undefined}
        columns={[
          { label: text.day, type: 'day', value: ({ date }) => date, link: linkTo() },
          {
            label: common.games,
            type: 'number',
            value: ({ games }) => games,
            isSummed: true,
            link: linkTo(),
          },
          ...(gameType ? totals : MONEY_TOTALS).map(totalColumn),
          ...(gameType ? [] : [voidCommission]),
        ]}
      />
    </>
  );
}
