import { addisDay, type Day } from '@bingo-hall/shared/calendar';
import type { GameRowOnWire } from '@bingo-hall/shared/contract';
import { rowOrder, type SortValue } from '@bingo-hall/shared/network';
import type { Exchange } from './adapter';

type Query = Exchange['query'];

export interface ListFilter {
  readonly startDate?: Day;
  readonly endDate?: Day;
  readonly q?: string;
  readonly adminId?: string;
  readonly isHost?: boolean;
  readonly role?: string;
  readonly group?: string;
  readonly gameType?: string;
}

export function filterOf({ filter = '{}' }: Query): ListFilter {
  return JSON.parse(filter) as ListFilter;
}

export function rangeOf({ range }: Query): [first: number, last: number] {
  return range ? (JSON.parse(range) as [number, number]) : [0, Infinity];
}

/** The base API does not say whether a date is a day or an instant. */
export function dayOf(when: string): Day {
  return addisDay(new Date(when));
}

export function isWithin({ startDate = '', endDate = '9' }: ListFilter, when: string): boolean {
  return dayOf(when) >= startDate && dayOf(when) <= endDate;
}

/** Sorts and cuts a whole list as our server would. `orderBy` is what a sort by `id` stands for. */
export function pageOf<Row extends { _id: string }>(
  rows: readonly Row[],
  query: Query,
  orderBy: keyof Row,
): { answer: Row[]; total: number } {
  const [field, order] = JSON.parse(query.sort ?? '["id","DESC"]') as [keyof Row, 'ASC' | 'DESC'];
  const key = field === 'id' ? orderBy : field;
  const sorted = [...rows].sort(rowOrder((row) => row[key] as SortValue, order));
  const start = query.after ? sorted.findIndex(({ _id }) => _id === query.after) + 1 : 0;
  const [first, last] = rangeOf(query);
  return { answer: sorted.slice(start + first, start + last + 1), total: rows.length };
}

export type BaseGame = Partial<GameRowOnWire>;
export type Game = BaseGame & Pick<GameRowOnWire, '_id' | 'createdAt'>;

/** Each of the base API's lists names a game's id, time and players in its own way. */
export function gameOf(game: BaseGame): Game {
  const { bettingAmount: bet, winnerCard, players = game.numberOfPlayers } = game;
  const stakes = Array.isArray(bet)
    ? bet.reduce((total, each) => total + each, 0)
    : bet === undefined || players === undefined
      ? undefined
      : bet * players;
  return {
    playingCards: [],
    ...game,
    _id: game._id ?? game.gameId ?? game.id ?? '',
    createdAt: game.createdAt ?? game.date ?? '',
    players,
    totalBetAmount: stakes,
    winnerCards: winnerCard ? [winnerCard] : [],
    marks: game.isFreeGame ? ['free'] : game.totalBonusAmount ? ['bonus'] : [],
  };
}

export function pageOfGames(
  games: readonly BaseGame[],
  query: Query,
): { answer: Game[]; total: number } {
  const filter = filterOf(query);
  const matching = games.map(gameOf).filter(({ createdAt }) => isWithin(filter, createdAt));
  return pageOf(matching, query, 'createdAt');
}
