import type { AnswerOf } from '@bingo-hall/shared/contract';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { HALL_SUMS, resultOf } from '@bingo-hall/shared/statements';
import { levyToWire, rulesInForce } from '@bingo-hall/shared/tax';
import { groupBy } from '../../db/group-by';
import { MEASURES, type Measures } from '../../db/measure-columns';
import { tillCashOfGames } from '../../domain/games/period-queries';
import { taxRulesOf } from '../../domain/tax/tax-rules';
import { inScope } from '../../domain/totals/daily-totals';
import { addUp } from '../../domain/totals/hall-figures';
import { hallShareOf, tillCashOf } from '../../domain/totals/profit-table';
import type { Books } from './credit-book';
import { crossingOnWire, withEnds } from './crossings';
import { earningsOnWire, readEarningRecords } from './earnings';
import { hallJournal } from './hall-journal';
import { hallSums } from './hall-sums';
import { checkOnWire, inBirr } from './on-wire';
import { closeLine, movementLine } from './till-records';

type Statement = AnswerOf<'hallStatement'>;

function gamesOnWire(totals: Measures): Omit<Statement['kinds'][number], 'kind'> {
  const { games, stakes, commission, prizes_paid: prizesPaid } = totals;
  return { games, ...inBirr({ stakes, commission, prizesPaid, hallShare: hallShareOf(totals) }) };
}

async function taxRulesOver({ db, accountId, range }: Books): Promise<Statement['taxRules']> {
  const rules = (await taxRulesOf(db, accountId)).reverse();
  // A rate of 0 from before the period ended a tax that the period never had.
  const atStart = rulesInForce(rules, range.startDate).filter(({ rate }) => rate > 0);
  const later = rules.filter(({ from }) => from > range.startDate && from <= range.endDate);
  return [...atStart, ...later].map((rule) => ({
    base: rule.base,
    from: rule.from,
    ...levyToWire(rule),
  }));
}

export async function hallStatement(books: Books): Promise<Statement> {
  const { db, accountId: hallId, range } = books;
  const records = await readEarningRecords(books);
  const { totals, closes, movements } = records;
  const crossings = await withEnds(books, records.crossings);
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
    closes: closes.map(closeLine),
    movements: movements.map(movementLine),
    taxRules: await taxRulesOver(books),
    laterChanges: crossings.filter(({ isLater }) => isLater).map(crossingOnWire),
    earlierChanges: crossings.filter(({ isLater }) => !isLater).map(crossingOnWire),
    checks: [
      checkOnWire('games', ofGames, tillCashOf(totals)),
      checkOnWire('credit', sums.credit.closing, resultOf(HALL_SUMS.credit, sums.credit)),
      checkOnWire('jackpot', sums.jackpot.closing, resultOf(HALL_SUMS.jackpot, sums.jackpot)),
      checkOnWire('till', sums.till.closing, resultOf(HALL_SUMS.till, sums.till)),
    ],
    journal: await hallJournal(books, { ...records, crossings, days }),
  };
}
