import { addDays, addisDay, type Day, type DayRange } from '@bingo-hall/shared/calendar';
import type { CashierFiguresOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import type { Db } from '../../db/tables';
import type { Cashier } from '../../domain/context/actor';
import type { Answer, ContextOf } from '../../domain/context/context';
import { conductOfGames, countByCashier, type GameConduct } from '../../domain/games/conduct';
import { readJson } from '../../domain/games/stored-game';
import { answerableIn, cashiersOf } from '../../domain/staff/cashiers';
import { closesIn, finalDifferenceOf } from '../../domain/till/closes';
import { disputedCollections } from '../../domain/till/movements';
import { instantBounds } from '../../plumbing/http/lists';
import { Sliced } from '../../plumbing/http/sliced';

const USUAL_DAYS = 30;
const REPEAT_CARDS_SHOWN = 3;

const TRACES = { voidRequests: 'requests', unsoldClaims: 'unsold_claims' } as const;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** What one cashier's games and shifts add up to. Amounts are santim. */
class Tally {
  readonly #counts = {
    games: 0,
    shifts: 0,
    shortShifts: 0,
    voidRequests: 0,
    voids: 0,
    unclaimedGames: 0,
    redraws: 0,
    unsoldClaims: 0,
  };
  readonly #sums = { cards: 0, stakes: 0, shortages: 0, surpluses: 0, disputed: 0 };
  readonly #cards = new Map<number, { wins: number; byChance: number }>();

  addGame(game: GameConduct): void {
    const counts = this.#counts;
    counts.games++;
    counts.voids += Number(game.status === 'void');
    counts.unclaimedGames += game.is_unclaimed;
    counts.redraws += game.is_redraw;
    this.#sums.cards += game.card_count;
    if (game.status !== 'void') this.#sums.stakes += game.stakes;

    const winners = readJson(game, 'winners').map(({ card }) => card);
    for (const card of winners.length > 0 ? readJson(game, 'cards') : []) {
      const record = this.#cards.get(card) ?? { wins: 0, byChance: 0 };
      record.wins += Number(winners.includes(card));
      record.byChance += winners.length / game.card_count;
      this.#cards.set(card, record);
    }
  }

  addShift(difference: number): void {
    this.#counts.shifts++;
    this.#counts.shortShifts += Number(difference < 0);
    this.#sums[difference < 0 ? 'shortages' : 'surpluses'] += Math.abs(difference);
  }

  addCount(name: keyof typeof TRACES, count: number): void {
    this.#counts[name] += count;
  }

  addDisputed(amount: number): void {
    this.#sums.disputed += amount;
  }

  onWire(cashier: Cashier | null): CashierFiguresOnWire {
    const { cards, stakes, shortages, surpluses, disputed } = this.#sums;
    const id = cashier?.id ?? 'none';
    return {
      ...{ _id: id, id, cashier, ...this.#counts },
      cardsAGame: tenths(cards / Math.max(1, this.#counts.games)),
      stakes: birr(stakes),
      shortages: birr(shortages),
      surpluses: birr(surpluses),
      disputed: birr(disputed),
      repeatWinningCards: [...this.#cards]
        .filter(([, { wins }]) => wins > 1)
        .sort(
          ([a, one], [b, other]) =>
            other.wins - other.byChance - (one.wins - one.byChance) || a - b,
        )
        .slice(0, REPEAT_CARDS_SHOWN)
        .map(([card, { wins, byChance }]) => ({ card, wins, byChance: tenths(byChance) })),
    };
  }
}

/** The games are read a slice at a time, and the rows come with the last. */
async function* compare(
  db: Db,
  hallId: string,
  days: DayRange,
): AsyncGenerator<CashierFiguresOnWire[]> {
  const tallies = new Map<string | null, Tally>();
  function tallyOf(cashierId: string | null): Tally {
    const tally = tallies.get(cashierId) ?? new Tally();
    tallies.set(cashierId, tally);
    return tally;
  }

  for await (const games of conductOfGames(db, hallId, days)) {
    for (const game of games) tallyOf(answerableIn(game, hallId)).addGame(game);
    yield [];
  }
  for await (const closes of closesIn(db, hallId, days)) {
    for (const close of closes)
      tallyOf(answerableIn(close, hallId)).addShift(finalDifferenceOf(close) ?? 0);
    yield [];
  }
  for (const name of ['voidRequests', 'unsoldClaims'] as const) {
    for (const { cashierId, count } of await countByCashier(db, TRACES[name], hallId, days))
      tallyOf(cashierId).addCount(name, count);
  }
  for (const { cashier_id, amount } of await disputedCollections(db, hallId, instantBounds(days)))
    tallyOf(cashier_id).addDisputed(amount);
  const listed = (await cashiersOf(db, hallId)).filter(
    ({ id, is_active }) => is_active || tallies.has(id),
  );
  yield listed.map(({ id, name }) => tallyOf(id).onWire({ id, name }));
  if (tallies.has(null)) yield [tallyOf(null).onWire(null)];
}

export function cashierReport({
  db,
  hallId,
  now,
  query,
}: ContextOf<'cashierReport'>): Answer<'cashierReport'> {
  const later = (one: Day, other = one): Day => (one > other ? one : other);
  const { endDate = later(addisDay(now), query.startDate) } = query;
  // The days before the year 0 cannot be written as a date.
  const { startDate = later('0000-01-01', addDays(endDate, 1 - USUAL_DAYS)) } = query;
  return { startDate, endDate, cashiers: new Sliced(compare(db, hallId, { startDate, endDate })) };
}
