import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { gamesLink } from '../games/links';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import { addBirr } from '../ui/birr';
import type { Column } from '../ui/columns';
import { Report } from '../ui/Report';
import { useRange } from '../ui/use-range';
import { TEXT } from './text';

const USUAL_DAYS = 7;

type Days = AnswerOf<'bonusDays'>;
/** The total has no date. */
type Row = Omit<Days[number], 'date'> & { id: string; date?: string };

function totalOf(days: Days): Row {
  return {
    id: 'total',
    totalGames: days.reduce((games, { totalGames }) => games + totalGames, 0),
    totalBonusAmount: addBirr(days.map(({ totalBonusAmount }) => totalBonusAmount)),
  };
}

export function BonusDays(): ReactElement {
  const [{ days: text, games, tabs }, common] = [useText(TEXT), useText(COMMON)];
  const today = addisDay(new Date());
  const [range, setRange] = useRange({ startDate: addDays(today, 1 - USUAL_DAYS), endDate: today });
  const days = useApiQuery('bonusDays', { query: range });

  const link = ({ date }: Row): string =>
    gamesLink({ mark: 'bonus', ...(date ? { startDate: date, endDate: date } : range) });
  const columns: Column<Row>[] = [
    { label: common.date, type: 'day', value: (day) => day.date },
    { label: text.games, type: 'number', value: (day) => day.totalGames, isSummed: true, link },
    {
      label: text.total,
      type: 'money',
      value: (day) => day.totalBonusAmount,
      isSummed: true,
      link,
    },
  ];
  return (
    <>
      <RangePicker value={range} onChange={setRange} allowsAllTime />
      <Report
        resource={RESOURCES.bonusDays}
        label={tabs.days}
        fileName={text.total}
        columns={columns}
        filter={range}
        total={days.isSuccess ? totalOf(days.data) : undefined}
        rowsName={text.rowsName}
        emptyText={games.empty}
        failureText={text.loadFailed}
      />
    </>
  );
}
