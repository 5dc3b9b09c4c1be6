import type { Day, DayRange } from '@bingo-hall/shared/calendar';
import type { LaterChangeOnWire } from '@bingo-hall/shared/contract';
import { addWorths, knownCost, worthAtAverage, type Worth } from '@bingo-hall/shared/statements';
import { groupBy } from '../../db/group-by';
import { measuresFrom, type Measures } from '../../db/measure-columns';
import type { GameRow } from '../../db/tables';
import { measuresOf } from '../../domain/games/count-game';
import {
  arrivalsAcross,
  endsAcross,
  voidsAcross,
  type ReachedGame,
} from '../../domain/games/period-queries';
import { hallShareOf } from '../../domain/totals/profit-table';
import { dayBounds } from '../../plumbing/http/lists';
import type { Books, CreditBook } from './credit-book';
import { beforeEnd, beforeLaterWins, beforeVoid } from './earlier-states';
import { earnedFrom } from './earned';
import { dayAt } from './journal-entries';
import { birrIfKnown, inBirr, totalOf } from './on-wire';

/**
 * A void, a game's end, or one day's offline games, that reached the books across an edge of the
 * period. A game counts on the day of its play, and its credit moves on the day that it or its void
 * arrives.
 */
export interface Crossing {
  readonly kind: LaterChangeOnWire['kind'];
  /** It was played in the period. Otherwise it was played before, and arrived in the period. */
  readonly isLater: boolean;
  readonly playedOn: Day;
  readonly arrivedOn: Day;
  readonly games: readonly GameRow[];
  /** What it added to its day's totals, and to the cost of that day's credit. */
  readonly change: Measures;
  readonly cost: Worth;
}

const byNumber = (a: GameRow, b: GameRow): number => a.number - b.number;
const byArrival = (a: Crossing, b: Crossing): number => a.arrivedOn.localeCompare(b.arrivedOn);

export async function readCrossings(
  books: Books<Partial<DayRange>>,
  credit: CreditBook,
): Promise<Crossing[]> {
  const { db, accountId, range } = books;
  /** `counted` is the games as their day's totals had them. */
  function crossing(
    kind: Crossing['kind'],
    games: readonly ReachedGame[],
    counted: readonly GameRow[] = games,
  ): Crossing {
    const [{ day, reached_at }] = games as [ReachedGame];
    const sign = kind === 'void' ? -1 : 1;
    const measures = counted.map(measuresOf);
    const costs = games.map((game) => {
      const pricing = credit.pricingAfterLast(({ at }) => at <= game.reached_at);
      return worthAtAverage(pricing, sign * game.commission);
    });
    return {
      ...{ kind, games, playedOn: day, arrivedOn: dayAt(reached_at) },
      isLater: day >= dayBounds(range)[0],
      change: measuresFrom((name) => totalOf(measures, (each) => sign * each[name])),
      cost: addWorths(costs),
    };
  }
  const voids: Crossing[] = [];
  for (const game of (await voidsAcross(db, accountId, range)).sort(byNumber)) {
    const before = { ...game, ...beforeVoid(game, game.reached_at) };
    // An offline game's void must take back what its arrival brought, wins included.
    const counted = game.is_offline ? before : await beforeLaterWins(books, before);
    voids.push(crossing('void', [before], [counted]));
  }
  const arrivals = (await arrivalsAcross(db, accountId, range))
    .map((game) => ({ ...game, ...beforeVoid(game, game.voided_at) }))
    .sort(byNumber);
  const daysOf = (game: ReachedGame): string => game.day + dayAt(game.reached_at);
  return [
    ...groupBy(arrivals, daysOf).map(([, games]) => crossing('offline', games)),
    ...voids,
  ].sort(byArrival);
}

/** Adds the games that ended across an edge. They move no credit, so only a statement reads them. */
export async function withEnds(books: Books, crossings: readonly Crossing[]): Promise<Crossing[]> {
  const { db, accountId, range } = books;
  const games = (await endsAcross(db, accountId, range))
    .map((game) => ({ ...game, ...beforeVoid(game, game.voided_at) }))
    .filter(({ status }) => status === 'finished')
    .sort(byNumber);
  const ends: Crossing[] = [];
  for (const game of games) {
    const ended = measuresOf(game);
    const open = measuresOf(await beforeLaterWins(books, beforeEnd(game)));
    ends.push({
      ...{ kind: 'end', games: [game], playedOn: game.day },
      arrivedOn: dayAt(game.reached_at),
      isLater: game.day >= range.startDate,
      change: measuresFrom((name) => ended[name] - open[name]),
      cost: addWorths([]),
    });
  }
  return [...ends, ...crossings].sort(byArrival);
}

/** What the period's games cost in credit that moved in other periods, less the reverse. */
export function costAcross(crossings: readonly Crossing[]): Worth {
  const costsOf = (isLater: boolean): Worth[] =>
    crossings.filter((each) => each.isLater === isLater).map(({ cost }) => cost);
  return addWorths(costsOf(true), costsOf(false));
}

export function crossingOnWire(crossing: Crossing): LaterChangeOnWire {
  const { kind, playedOn, arrivedOn, games, change, cost } = crossing;
  const { stakes, commission, prizes_paid: prizesPaid } = change;
  return {
    ...{ kind, playedOn, arrivedOn, games: change.games },
    firstNumber: games[0]?.number ?? 0,
    lastNumber: games.at(-1)?.number ?? 0,
    ...inBirr({ stakes, commission, prizesPaid, hallShare: hallShareOf(change) }),
    ...inBirr({ taxWithheld: change.tax_withheld, taxOwed: change.tax_owed }),
    earned: birrIfKnown(earnedFrom(change, { creditCost: knownCost(cost) }).earned),
  };
}
