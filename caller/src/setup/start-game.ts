import type { Card } from '@bingo-hall/shared/cards';
import { hasStatus } from '@bingo-hall/shared/client';
import type { GameOrder } from '@bingo-hall/shared/games';
import { isUnanswered } from '../api/failures';
import { fetchRecord, isStartRepeatable, sendStart, startBodyOf } from '../api/games';
import { fetchCommitment } from '../api/hall';
import { saveGame, storedGame } from '../games/game-store';
import { toStoredGame } from '../games/stored-game';
import type { Reserve } from '../hall/reserve';
import { t } from '../i18n/text';
import { gamesAwaitingEnd } from '../outbox/outbox';
import { randomKey } from '../platform/random-key';
import { clientSeed, randomSeed } from '../sale/client-seed';
import { saveSale } from '../sale/saved-sale';
import { draftCards, lastGameCards } from '../sale/sold-cards';
import { hallKey } from '../session/session';
import { setPayouts } from '../storage/last-ended-game';
import { callSpeedMs } from '../storage/preferences';
import type { StoredGame } from '../storage/records';
import { openGamesOnServer } from './open-games';
import { keepPendingStart, readPendingStart } from './pending-start';
import type { PendingStart } from './pending-start';

/** The game may have started and been paid for. */
export class UnansweredStart extends Error {}

interface StartTerms {
  readonly deck: readonly Card[];
  /** The commitment that setup shows. */
  readonly seedHash: string | undefined;
  readonly gateToken?: string;
}

function saleOf({ kind, cards, betBirr, patterns }: GameOrder): string {
  const betsBirr = cards.map((card, index) => [
    card,
    typeof betBirr === 'object' ? betBirr[index] : betBirr,
  ]);
  return JSON.stringify([
    hallKey.value,
    kind,
    betsBirr.sort(),
    patterns.map(({ name }) => name).sort(),
    ...[clientSeed.value.trim()].filter(Boolean),
  ]);
}

function isFor({ body }: PendingStart, cards: readonly number[]): boolean {
  const sent = body.cardPaletteNumbers;
  return sent.length === cards.length && sent.every((card) => cards.includes(card));
}

/** A changed sale gets a new key, so an unanswered start that was paid must be dealt with first. */
async function refuseIfAlreadyPaid(pending: PendingStart): Promise<void> {
  for (const { id, number = 0, cards } of await openGamesOnServer()) {
    if (isFor(pending, cards) && !(await storedGame(id))) {
      throw new Error(t().setup.alreadyPaid(number));
    }
  }
}

const seedToSend = (): string => clientSeed.value.trim() || randomSeed();

async function newStart(order: GameOrder, shownHash: string | undefined): Promise<PendingStart> {
  const seedHash = shownHash ?? (await fetchCommitment());
  const body = {
    ...startBodyOf(order, callSpeedMs.value),
    ...(seedHash && { seedHash, clientSeed: seedToSend() }),
  };
  const start = { key: randomKey(), sale: saleOf(order), body };
  await keepPendingStart(start);
  return start;
}

export async function startGame(order: GameOrder, terms: StartTerms): Promise<StoredGame> {
  const pending = await readPendingStart();
  const isRepeat = pending?.sale === saleOf(order);
  if (pending && !isRepeat) await refuseIfAlreadyPaid(pending);
  const start = isRepeat ? pending : await newStart(order, terms.seedHash);

  const started = await sendStart(start, order, terms.gateToken).catch(async (error: unknown) => {
    const isRefused = !isUnanswered(error) && (!isRepeat || start.isRefused);
    // After these two nothing was paid, and the commitment that it names may not be the next one.
    await keepPendingStart(hasStatus(error, 400, 409) ? undefined : { ...start, isRefused });
    if (!isUnanswered(error)) throw error;
    const { unanswered, safeToRetry, notSafeToRetry } = t().setup;
    const isSafe = await isStartRepeatable();
    throw new UnansweredStart(`${unanswered} ${isSafe ? safeToRetry : notSafeToRetry}`);
  });

  // A repeated key brings back the first answer, whatever has become of that game since.
  const isEndedHere = isRepeat && (await gamesAwaitingEnd()).includes(started.terms.id);
  const since = isRepeat ? await fetchRecord(started.terms) : undefined;
  if (isEndedHere || (since && since.status !== 'pending')) {
    await keepPendingStart(undefined);
    return startGame(order, terms);
  }

  const open = (await storedGame(started.terms.id)) ?? {
    game: await toStoredGame(started, terms.deck),
    events: since?.events ?? [],
  };
  await saveGame(open);
  // The sale goes before its key, so that a power cut between the two cannot have it paid twice.
  await clearSale(order.cards);
  await keepPendingStart(undefined);
  return open.game;
}

/** The reserve names a start that got no answer, so that the server can take it back. */
export async function startOnReserve(
  held: Reserve,
  order: GameOrder,
  seedHash: string | undefined,
): Promise<StoredGame> {
  const replacesKey = (await readPendingStart())?.key;
  const game = await held.start(order, { seedHash, replacesKey, clientSeed: seedToSend() });
  await clearSale(order.cards);
  await keepPendingStart(undefined);
  return game;
}

function clearSale(cards: readonly number[]): Promise<void> {
  lastGameCards.value = cards;
  draftCards.value = [];
  clientSeed.value = '';
  setPayouts(undefined);
  return saveSale();
}

export async function isUnansweredStart(cards: readonly number[]): Promise<boolean> {
  const pending = await readPendingStart();
  return pending !== undefined && isFor(pending, cards);
}

/** A resumed game may be the unanswered start. Its key is then dropped, or the next sale would reuse it. */
export async function settleStartOf(cards: readonly number[]): Promise<void> {
  if (!(await isUnansweredStart(cards))) return;
  if (await isUnansweredStart(draftCards.value)) await clearSale(cards);
  lastGameCards.value = cards;
  await keepPendingStart(undefined);
}
