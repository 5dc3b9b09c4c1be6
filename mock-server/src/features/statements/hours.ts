import { addDays, addisDay, addisTime, weekdayOf, type Day } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { MAX_HOURS_DAYS } from '@bingo-hall/shared/statements';
import type { ContextOf } from '../../domain/context/context';
import { measuresOf } from '../../domain/games/count-game';
import { gamesOfDays } from '../../domain/games/period-queries';
import { hallShareOf } from '../../domain/totals/profit-table';

type Hours = AnswerOf<'earningHours'>;

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
const FIRST_DAY = '0000-01-01';

/** The hall's share by the weekday and the hour in which its games started. */
export async function* earningHours(
  context: ContextOf<'earningHours'>,
): AsyncGenerator<void, Hours> {
  const { db, hallId, query, now } = context;
  const today = addisDay(now);
  const { startDate: askedStart = FIRST_DAY, endDate: askedEnd = today } = query;
  const endDate = askedEnd < today ? askedEnd : today;
  const earliest = addDays(endDate, 1 - MAX_HOURS_DAYS);
  const startDate = askedStart > earliest ? askedStart : earliest;

  const days = new Set<Day>();
  const hours = new Map<string, Hours['hours'][number]>();
  for await (const games of gamesOfDays(db, hallId, { startDate, endDate })) {
    for (const game of games.filter(({ status }) => status !== 'void')) {
      const weekday = weekdayOf(game.day);
      const hour = Number(addisTime(new Date(game.created_at)).slice(0, 2));
      const cell = hours.get(`${weekday} ${hour}`) ?? { weekday, hour, games: 0, hallShare: 0 };
      cell.games += 1;
      cell.hallShare += hallShareOf(measuresOf(game));
      hours.set(`${weekday} ${hour}`, cell);
      days.add(game.day);
    }
    yield;
  }
  return {
    ...{ startDate, endDate: startDate > endDate ? startDate : endDate },
    daysPlayed: WEEKDAYS.map((each) => [...days].filter((day) => weekdayOf(day) === each).length),
    hours: [...hours.values()].map((cell) => ({ ...cell, hallShare: birr(cell.hallShare) })),
  };
}
