import { ballLabel } from '@bingo-hall/shared/cards';
import { ApiError, hasStatus } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { Claim, GameEvent } from '@bingo-hall/shared/games';
import { t } from '../i18n/text';
import { api } from '../session/session';
import { forgetGame, saveGame, type OpenGame } from './game-store';
import type { StoredGame } from './stored-game';

/** How long a game that this browser holds waits to hear how the server has it. */
const PATIENCE_MS = 1500;

export class GameEndedError extends Error {
  constructor() {
    super(t().live.alreadyEnded);
  }
}

/** The game was ended or played on somewhere else, so the copy here no longer counts. */
export function isOvertaken(error: unknown): boolean {
  const hasDiverged = error instanceof ApiError && error.refusal?.code === 'recordDiverged';
  return hasDiverged || error instanceof GameEndedError;
}

export function postClaim(
  game: StoredGame,
  { card, calls }: Pick<Claim, 'card' | 'calls'>,
): Promise<AnswerOf<'isWinner'>> {
  return api().call('isWinner', {
    params: { gameId: game.id, cardNumber: String(card) },
    body: { calledNumbers: game.balls.slice(0, calls).map(ballLabel) },
  });
}

/** Puts on record the claims among events that are about to be dropped, unless withdrawn. */
export async function rescueClaims(game: StoredGame, unsent: readonly GameEvent[]): Promise<void> {
  for (const event of unsent.slice(unsent.findLastIndex(({ type }) => type === 'withdrawn') + 1)) {
    if (event.type !== 'checked') continue;
    await postClaim(game, event).catch((cause: unknown) => {
      if (!hasStatus(cause, 400, 404)) throw cause;
    });
  }
}

async function askBriefly(gameId: string): Promise<AnswerOf<'getGame'> | undefined> {
  const ask = async (): Promise<AnswerOf<'getGame'> | undefined> =>
    (await api().supports('game-events'))
      ? api().call('getGame', { params: { gameId } })
      : undefined;
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS, undefined));
  return Promise.race([ask().catch(() => undefined), timeout]);
}

function sharedLength(ours: readonly GameEvent[], theirs: readonly GameEvent[]): number {
  const parting = ours.findIndex((event, index) => {
    const other = theirs[index];
    return event.type !== other?.type || Date.parse(event.at) !== Date.parse(other.at);
  });
  return parting < 0 ? ours.length : parting;
}

/** Gives the copy to play on from: ours, unless the server has events that it lacks. */
export async function catchUp(ours: OpenGame): Promise<OpenGame> {
  const { game } = ours;
  const theirs = await askBriefly(game.id);
  if (!theirs) return ours;
  const shared = sharedLength(ours.events, theirs.events);
  const isOpen = theirs.status === 'pending';
  if (isOpen && shared === theirs.events.length) return ours;

  await rescueClaims(game, ours.events.slice(shared));
  if (!isOpen) {
    await forgetGame(game.id);
    throw new GameEndedError();
  }
  const caughtUp = { game, events: theirs.events };
  await saveGame(caughtUp);
  return caughtUp;
}
