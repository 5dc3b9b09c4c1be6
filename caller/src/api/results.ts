// What the caller tells the server of a game. Each of these counts once, however often it is sent.
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameEvent } from '@bingo-hall/shared/games';
import { api } from '../session/session';
import type {
  ClaimEntry,
  EndEntry,
  EntryBase,
  InspectionEntry,
  UnsoldEntry,
  VoidEntry,
} from '../storage/records';
import { isRefusedForGood } from './failures';

/** Empty when the server gave none. */
export type Verdict = Partial<Pick<AnswerOf<'isWinner'>, 'isWinner' | 'isAfterEnd'>>;
/** Empty when the server did not say. */
export type Outcome = Partial<Pick<AnswerOf<'endGame'>, 'status' | 'winners'>>;

/** The part of a game's record that the server lacks. */
export interface NewEvents {
  readonly game: EntryBase['game'];
  /** The place of the first of `events` in the whole record. */
  readonly from: number;
  readonly events: readonly GameEvent[];
  /** The last of `events`, if that is a claim. There is no other among them. */
  readonly claim?: ClaimEntry;
}

export interface Receipt extends Partial<AnswerOf<'postEvents'>> {
  readonly verdict?: Verdict;
  /** The claim was refused for good, and the other events were not. */
  readonly isClaimRefused?: boolean;
}

async function postEvents({ game, from, events }: NewEvents): Promise<Receipt> {
  const body = { from, events: [...events], deviceId: game.deviceId };
  return { ...(await api().call('postEvents', { params: { gameId: game.id }, body })) };
}

export async function postClaimAlone({
  game,
  card,
  calledNumbers,
}: ClaimEntry | UnsoldEntry): Promise<Verdict> {
  const params = { gameId: game.id, cardNumber: String(card) };
  return { ...(await api().call('isWinner', { params, body: { calledNumbers } })) };
}

/** The base API keeps no events, so it hears only of the claim. */
export async function sendEvents(unsent: NewEvents): Promise<Receipt> {
  if (await api().supports('game-events')) return postEvents(unsent);
  try {
    return { verdict: unsent.claim && (await postClaimAlone(unsent.claim)) };
  } catch (error) {
    if (!isRefusedForGood(error)) throw error;
    return { isClaimRefused: true };
  }
}

/** The server takes no events from a device that has lost the game, and may drop them once it has ended. */
async function isTakenAsEvent({ game, events }: ClaimEntry): Promise<boolean> {
  if (!(await api().supports('game-events'))) return false;
  try {
    const { status = 'pending' } = await postEvents({ game, from: 0, events });
    return status === 'pending';
  } catch (error) {
    if (!isRefusedForGood(error)) throw error;
    return false;
  }
}

/** A claim must count even when the record that holds it does not, and then it goes by itself. */
export async function sendClaim(claim: ClaimEntry): Promise<Verdict> {
  return (await isTakenAsEvent(claim)) ? {} : postClaimAlone(claim);
}

export async function sendEnd({ game, events }: EndEntry): Promise<Outcome> {
  const outcome = await api().call('endGame', {
    params: { gameId: game.id },
    body: { events, deviceId: game.deviceId },
    idempotencyKey: ['end', game.id, events.length, game.deviceId].join(' ').trim(),
  });
  return { ...outcome };
}

export async function sendVoidRequest({ game, reason }: VoidEntry): Promise<void> {
  await api().call('requestVoid', { params: { gameId: game.id }, body: { reason } });
}

export async function sendInspection({ shortcut }: InspectionEntry): Promise<void> {
  if (!(await api().supports('inspection-reports'))) return;
  await api().call('reportInspection', { body: { detectionMethod: shortcut } });
}
