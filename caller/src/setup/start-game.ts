import type { Card } from '@bingo-hall/shared/cards';
import type { RequestOf } from '@bingo-hall/shared/contract';
import type { GameOrder } from '@bingo-hall/shared/games';
import { t } from '../i18n/text';
import { saveGame, storedGame } from '../live/game-store';
import { toStoredGame, type StoredGame } from '../live/stored-game';
import { api, hallKey } from '../session/session';
import { callSpeedMs } from '../storage/preferences';
import { draftCards, lastGameCards } from '../storage/selections';
import { json, stored } from '../storage/stored';
import { openGamesOnServer } from './open-games';

type StartBody = RequestOf<'startGame'>['body'];

interface PendingStart {
  readonly key: string;
  /** Who asked for what, without the order of the cards or the speed, which cost nothing. */
  readonly sale: string;
  readonly body: StartBody;
}

/** Stored before it is sent: if the answer is lost, the same start is repeated and not paid twice. */
const pendingStart = stored(
  'pendingStart',
  json((value): value is PendingStart => {
    const { key, sale, body } = (value ?? {}) as Partial<PendingStart>;
    return (
      typeof key === 'string' && typeof sale === 'string' && Array.isArray(body?.cardPaletteNumbers)
    );
  }),
);

/** `crypto.randomUUID` is missing on plain http, as on a hall's own network. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function saleOf({ kind, cards, betBirr, patterns }: GameOrder): string {
  const bets = cards.map((card, index) => [
    card,
    typeof betBirr === 'object' ? betBirr[index] : betBirr,
  ]);
  return JSON.stringify([
    hallKey.value,
    kind,
    bets.sort(),
    patterns.map(({ name }) => name).sort(),
  ]);
}

function bodyOf({ kind, cards, betBirr, patterns }: GameOrder): StartBody {
  return {
    gameType: kind,
    bettingAmount: typeof betBirr === 'object' ? [...betBirr] : betBirr,
    cardPaletteNumbers: [...cards],
    winningPatterns: patterns.map(({ name }) => name),
    callSpeed: callSpeedMs.value,
    houseCardCount: kind === 'house' ? cards.length : undefined,
  };
}

function isPendingFor(cards: readonly number[]): boolean {
  const sent = pendingStart.value?.body.cardPaletteNumbers;
  return sent?.length === cards.length && sent.every((card) => cards.includes(card));
}

/** A changed sale gets a new key, so an unanswered start that was paid must be dealt with first. */
async function refusePaidTwin(): Promise<void> {
  for (const { id, number = 0, cards } of await openGamesOnServer()) {
    if (isPendingFor(cards) && !(await storedGame(id))) throw new Error(t().setup.paidTwin(number));
  }
}

export async function startGame(
  order: GameOrder,
  deck: readonly Card[],
  gateToken?: string,
): Promise<StoredGame> {
  const sale = saleOf(order);
  const isRepeat = pendingStart.value?.sale === sale;
  if (pendingStart.value && !isRepeat) await refusePaidTwin();
  if (pendingStart.value?.sale !== sale) {
    pendingStart.value = { key: randomKey(), sale, body: bodyOf(order) };
  }
  const { key, body } = pendingStart.value;

  const started = await api().call('startGame', { body, idempotencyKey: key, token: gateToken });
  // A repeated key brings back the first answer, whatever has become of that game since.
  const since =
    isRepeat && (await api().supports('game-events'))
      ? await api().call('getGame', { params: { gameId: started.gameId } })
      : undefined;
  if (since?.status === 'finished') {
    pendingStart.value = undefined;
    return startGame(order, deck, gateToken);
  }

  const terms = {
    kind: order.kind,
    betBirr: body.bettingAmount ?? undefined,
    patterns: started.patterns ?? order.patterns,
  };
  const game = await toStoredGame(started, terms, deck);
  await saveGame({ game, events: since?.events ?? [] });

  pendingStart.value = undefined;
  lastGameCards.value = order.cards;
  draftCards.value = [];
  return game;
}

/** A game that is taken up may be the unanswered start, whose key must not outlive it. */
export function settleStartOf(cards: readonly number[]): void {
  if (!isPendingFor(cards)) return;
  if (isPendingFor(draftCards.value)) draftCards.value = [];
  lastGameCards.value = cards;
  pendingStart.value = undefined;
}
