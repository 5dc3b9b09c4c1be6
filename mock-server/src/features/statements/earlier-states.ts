// A game as it stood before a change that a statement lists by itself.
import type { DayRange } from '@bingo-hall/shared/calendar';
import { KINDS, replay } from '@bingo-hall/shared/games';
import { minus, sum } from '@bingo-hall/shared/money';
import { settleStanding } from '@bingo-hall/shared/plan';
import type { GameRow, Instant } from '../../db/tables';
import { eventOf, readRecord } from '../../domain/games/record';
import { readJson } from '../../domain/games/stored-game';
import { dayBounds, instantBounds } from '../../plumbing/http/lists';
import type { Books } from './credit-book';

/** A void gives an open game the time of its own end. */
export function beforeVoid(game: GameRow, voidedAt: Instant | null): GameRow {
  if (voidedAt === null) return game;
  const hadEnded = game.is_unclaimed === 1 || (game.ended_at ?? voidedAt) < voidedAt;
  return { ...game, status: hadEnded ? 'finished' : 'pending' };
}

/** A bonus for a quick win joins the prize only when its game ends. */
export function beforeEnd(game: GameRow): GameRow {
  const held = readJson(game, 'win_bonuses') ?? [];
  const earned = readJson(game, 'bonus_awards').filter(({ id }) =>
    held.some((each) => each.id === id),
  );
  const added = sum(earned.map(({ amount }) => amount));
  return {
    ...game,
    ...{ status: 'pending', is_unclaimed: 0 },
    ...{ prize: minus(game.prize, added), bonus: minus(game.bonus, added) },
  };
}

/**
 * Where each card has its own bet, an open game owes only what has been won so far. This leaves
 * out what was won after the edge of the period that the game stayed open across.
 */
export async function beforeLaterWins(
  { db, range }: Books<Partial<DayRange>>,
  game: GameRow,
): Promise<GameRow> {
  if (game.status !== 'pending' || !KINDS[game.kind].hasBetPerCard) return game;
  const [from, to] = instantBounds(range);
  const edge = Date.parse(game.day < dayBounds(range)[0] ? from : to);
  const { plan, events } = await readRecord(db, game);
  const inTime = events.filter(({ receivedAt }) => receivedAt <= edge);
  const standing = replay(
    plan,
    inTime.map((event) => eventOf(plan, event)),
  );
  return { ...game, paid: settleStanding(plan, standing).paid };
}
