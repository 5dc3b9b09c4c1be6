import type { AnswerOf } from '@bingo-hall/shared/contract';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { birr } from '@bingo-hall/shared/money';
import { HALL_SUMS, resultOf } from '@bingo-hall/shared/statements';
import { sql } from 'kysely';
import { groupBy } from '../../db/group-by';
import { MEASURES, type Measures } from '../../db/measure-columns';
import { tillCashOfGames } from '../../domain/games/period-queries';
import { finalDifferenceOf } from '../../domain/till/closes';
import { movementsWhere } from '../../domain/till/movements';
import { inScope } from '../../domain/totals/daily-totals';
import { addUp } from '../../domain/totals/hall-figures';
import { hallShareOf } from '../../domain/totals/profit-table';
import { instantBounds } from '../../plumbing/http/lists';
import type { Books } from './credit-book';
import { crossingOnWire } from './crossings';
import { earningsOnWire, readEarningRecords } from './earnings';
import { hallJournal } from './hall-journal';
import { hallSums } from './hall-sums';
import { birrIfKnown, checkOnWire, inBirr } from './on-wire';
import { finalExpectedOf } from './till';

type Statement = AnswerOf<'hallStatement'>;

function gamesOnWire(totals: Measures): Omit<Statement['kinds'][number], 'kind'> {
  const { games, stakes, commission, prizes_paid: prizesPaid } = totals;
  return { games, ...inBirr({ stakes, commission, prizesPaid, hallShare: hallShareOf(totals) }) };
}

export async function hallStatement(books: Books): Promise<Statement> {
  const { db, accountId: hallId, range } = books;
  const [from, to] = instantBounds(range);
  const records = await readEarningRecords(books);
  const { totals, crossings, closes } = records;
  const rows = await db
    .selectFrom('daily_totals')
    .selectAll()
    .where(inScope({ hallId, ...range }))
    .orderBy('day')
    .execute();
  const days = groupBy(rows, ({ day }) => day).map(([day, ofDay]) => ({
    day,
    ...addUp(ofDay, MEASURES),
  }));
  const movements = await movementsWhere(
    db,
    sql`till_movements.hall_id = ${hallId} and till_movements.created_at between ${from} and ${to}`,
  );
  movements.sort((a, b) => a.created_at.localeCompare(b.created_at));
  const sums = await hallSums(books, records);
  const sumsInBirr = Object.entries(sums).map(([name, lines]) => [name, inBirr(lines)]);
  const { earnings, ...earningFacts } = earningsOnWire(records);
  const ofGames = await tillCashOfGames(db, hallId, range);

  return {
    sums: { earnings, ...(Object.fromEntries(sumsInBirr) as typeof sums) },
    ...earningFacts,
    kinds: GAME_KINDS.map((kind) => {
      const ofKind = rows.filter((row) => row.kind === kind);
      return { kind, ...gamesOnWire(addUp(ofKind, MEASURES)) };
    }).filter(({ games }) => games > 0),
    days: days
      .filter(({ games }) => games > 0)
      .map((day) => ({
        ...{ date: day.day, ...gamesOnWire(day) },
        ...inBirr({ bonuses: day.bonus, taxWithheld: day.tax_withheld, taxOwed: day.tax_owed }),
      })),
    openGames: totals.open_games,
    closes: closes.map((close) => ({
      ...{ id: close.id, number: close.number, closedAt: close.closed_at, cashier: close.cashier },
      expectedCash: birr(finalExpectedOf(close)),
      difference: birrIfKnown(finalDifferenceOf(close) ?? null),
    })),
    movements: movements.map(({ id, kind, note, ...movement }) => ({
      ...{ id, kind, note, at: movement.created_at, amount: birr(movement.amount) },
      by: movement.cashier_name ?? movement.username,
    })),
    laterChanges: crossings.filter(({ isLater }) => isLater).map(crossingOnWire),
    earlierChanges: crossings.filter(({ isLater }) => !isLater).map(crossingOnWire),
    checks: [
      checkOnWire('games', ofGames, totals.stakes - totals.prizes_paid),
      checkOnWire('credit', sums.credit.closing, resultOf(HALL_SUMS.credit, sums.credit)),
      checkOnWire('jackpot', sums.jackpot.closing, resultOf(HALL_SUMS.jackpot, sums.jackpot)),
      checkOnWire('till', sums.till.closing, resultOf(HALL_SUMS.till, sums.till)),
    ],
    journal: await hallJournal(books, { ...records, days, movements }),
  };
}
