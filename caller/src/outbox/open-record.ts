import { ApiError } from '@bingo-hall/shared/client';
import type { Claim } from '@bingo-hall/shared/games';
import { signal, type Signal } from '@preact/signals';
import { isRefusedForGood } from '../api/failures';
import { sendEvents } from '../api/results';
import { findReserve } from '../hall/reserve';
import type { OpenGame } from '../storage/records';
import { compareVerdict } from './disagreements';
import { claimEntries } from './entries';
import { post } from './outbox';
import { GameEndedError, isSuperseded } from './superseded';

/** An open game's place in the queue. Its events are stored with the game, so they are not copied. */
export interface OpenRecord {
  /** Only what is on the disk, so that the server never has an event that a power cut could take. */
  saved: OpenGame;
  /** Otherwise another tab may be calling it, and the server may rightly have more events. */
  readonly isCalledHere: boolean;
  /** How many of the events the server is known to have. */
  readonly sentCount: Signal<number>;
  /** Why the server is behind, if it is. The game does not wait for it. */
  readonly error: Signal<unknown>;
  /** The claims of other devices, from an answer that knew `eventCount` of this one's events. */
  readonly elsewhere: Signal<
    { eventCount: number; claims: readonly Pick<Claim, 'card' | 'calls'>[] } | undefined
  >;
}

export function openRecordOf(saved: OpenGame, { isCalledHere = true } = {}): OpenRecord {
  return { saved, isCalledHere, sentCount: signal(0), error: signal(), elsewhere: signal() };
}

/**
 * Sends the unsent events, as far as the next claim. With none it is a heartbeat, whose answer says
 * whether the game has ended or been taken over.
 */
export async function sendNextEvents(record: OpenRecord): Promise<void> {
  const { game, events } = record.saved;
  if (game.isOffline) await (await findReserve())?.refuseIfWaiting(game);
  const from = record.sentCount.peek();
  const [claim] = claimEntries(record.saved, from);
  const eventCount = (claim?.events ?? events).length;
  const unsent = { game, from, events: events.slice(from, eventCount), claim };
  const receipt = await sendEvents(unsent).catch((error: unknown) => {
    // A server that was restored from a backup has less than it once took, so all is sent again.
    if (isRefusedForGood(error) && !isSuperseded(error)) record.sentCount.value = 0;
    throw error;
  });

  const { received = 0, status = 'pending', claimsElsewhere: claims } = receipt;
  if (status !== 'pending') throw new GameEndedError(status);
  if (record.isCalledHere && received > record.saved.events.length) {
    throw new ApiError(409, { code: 'recordDiverged' });
  }
  if (claim) compareVerdict(claim, receipt.verdict);
  // As an entry of its own it is kept for the cashier, and holds up no later claim.
  if (claim && receipt.isClaimRefused) await post([claim]);
  record.sentCount.value = eventCount;
  if (claims) record.elsewhere.value = { eventCount, claims };
}
