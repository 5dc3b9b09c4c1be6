import type { GameFilter, TotalsOnWire } from '@bingo-hall/shared/contract';
import type { GameKind } from '@bingo-hall/shared/games';
import { MONEY_TOTALS, TAX_TOTALS, type MoneyTotal } from '@bingo-hall/shared/reports';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { gamesLink, linkBehind, PROFITS } from '../games/links';
import type { TableName } from '../i18n';
import { ListTable, useDays, useListAnswer, type Column } from '../lists';

/** The row of totals has no date. */
type DayTotals = TotalsOnWire & { id: string; date?: string };

interface DayTableProps {
  readonly name: TableName;
  readonly totals: readonly MoneyTotal[];
}

/** The days of the surrounding list. Of all kinds together, the export has every total, whichever are on screen. */
export function DayTable({ totals, ...table }: DayTableProps): ReactElement {
  const range = useDays();
  const { gameType } = (useListContext().filter ?? {}) as { gameType?: GameKind };
  const total = useListAnswer<'dailyTotals'>()?.total;
  const gamesOf = ({ date }: DayTotals): GameFilter => ({
    ...range,
    gameType,
    ...(date && { startDate: date, endDate: date }),
  });
  const link = (row: DayTotals): string => gamesLink(gamesOf(row));
  const unused: MoneyTotal[] = TAX_TOTALS.filter((name) => !total?.[name]);
  const names = (gameType ? totals : MONEY_TOTALS).filter((name) => !unused.includes(name));

  const columns: Column<DayTotals>[] = [
    { label: 'reports.day', type: 'day', value: 'date', link },
    { label: 'common.games', type: 'number', value: 'games', isSummed: true, link },
    ...names.map((name): Column<DayTotals> => ({
      label: gameType ? 'common.profit' : `reports.totals.${name}`,
      type: PROFITS.includes(name) ? 'profit' : 'money',
      value: name,
      isSummed: true,
      link: (row) => linkBehind(name, gamesOf(row)),
      only: totals.includes(name) ? undefined : 'export',
    })),
  ];
  // With the commission, it makes up what the wallet's statement shows.
  if (!gameType)
    columns.push({
      label: 'reports.voidCommission',
      type: 'money',
      value: 'voidCommission',
      isSummed: true,
      only: 'export',
    });

  return <ListTable {...table} columns={columns} total={total && { ...total, id: 'total' }} />;
}
