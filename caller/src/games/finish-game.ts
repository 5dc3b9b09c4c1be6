import { replay, type EarnedBonus } from '@bingo-hall/shared/games';
import { winnersOf } from '@bingo-hall/shared/plan';
import { deliverAll } from '../outbox/delivery';
import { claimEntries, endEntry, voidEntry } from '../outbox/entries';
import { withTimeLimit } from '../platform/time-limit';
import { reopenSale } from '../sale/reopen-sale';
import { deployment } from '../session/session';
import { lastEndedGame } from '../storage/last-ended-game';
import type { OpenGame } from '../storage/records';
import { closeGame } from './game-store';

/** Long enough for a working network to say whom to pay, and short enough not to hold up a hall. */
const DELIVERY_WAIT_MS = 4000;

export interface End {
  /** Those that the cashier was shown. */
  readonly winners: readonly number[];
  /** What they earned, where a win from another device is not among the game's events. */
  readonly bonuses?: readonly EarnedBonus[];
  /** Asks for the game to be voided, and brings its sale back to setup. */
  readonly voidReason?: string;
}

/**
 * Removes a game from this browser, and puts its claims from event `sentCount` on into the outbox.
 * Without an `end` the game goes on elsewhere.
 */
export async function finishGame(open: OpenGame, sentCount: number, end?: End): Promise<void> {
  const { game } = open;
  const { id, number, hallKey, startedAt, prizeTax } = game;
  if (end) {
    const { winners: cards, bonuses = replay(game, open.events).win?.bonuses } = end;
    const payouts = winnersOf(game, { win: { calls: 0, cards, bonuses } });
    lastEndedGame.value = {
      id,
      number,
      hallKey,
      deployment: deployment.peek(),
      isWrongSetup: !!end.voidReason,
      payouts,
      startedAt,
      prizeTax,
    };
  }
  if (end?.voidReason) await reopenSale(game);
  await closeGame(id, [
    ...claimEntries(open, sentCount),
    ...(end ? [endEntry(open, end.winners)] : []),
    ...(end?.voidReason ? [voidEntry(game, end.voidReason)] : []),
  ]);
  await withTimeLimit(DELIVERY_WAIT_MS, deliverAll());
}
