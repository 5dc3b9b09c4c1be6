import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { gamesLink } from '../games/links';
import { ListTable, RangeFilter, useDays, useListAnswer, type Column } from '../lists';
import { addBirr } from '../numbers';

const USUAL_DAYS = 7;

/** The row of totals has no date. */
type BonusDay = Omit<AnswerOf<'bonusDays'>[number], 'date'> & { id: string; date?: string };

function BonusDayTable(): ReactElement {
  const range = useDays();
  const days = useListAnswer<'bonusDays'>();
  const total = days && {
    id: 'total',
    totalGames: days.reduce((count, { totalGames }) => count + totalGames, 0),
    totalBonusAmount: addBirr(days.map(({ totalBonusAmount }) => totalBonusAmount)),
  };
  const link = ({ date }: BonusDay): string =>
    gamesLink({ mark: 'bonus', ...(date ? { startDate: date, endDate: date } : range) });
  const columns: Column<BonusDay>[] = [
    { label: 'common.date', type: 'day', value: 'date' },
    { label: 'bonus.days.games', type: 'number', value: 'totalGames', isSummed: true, link },
    { label: 'bonus.days.total', type: 'money', value: 'totalBonusAmount', isSummed: true, link },
  ];
  return <ListTable name="bonusDays" columns={columns} total={total} />;
}

export function BonusDayList(): ReactElement {
  const today = addisDay(new Date());
  return (
    <InfiniteList
      resource="bonus-days"
      filterDefaultValues={{ startDate: addDays(today, 1 - USUAL_DAYS), endDate: today }}
    >
      <RangeFilter allowsAllTime />
      <BonusDayTable />
    </InfiniteList>
  );
}
