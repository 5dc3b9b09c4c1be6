import type { Card } from '@bingo-hall/shared/cards';
import type { RequestOf } from '@bingo-hall/shared/contract';
import type { GameOrder } from '@bingo-hall/shared/games';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { saveGame } from '../live/game-store';
import { toStoredGame, type StoredGame } from '../live/stored-game';
import { api, hallKey } from '../session/session';
import { callSpeedMs } from '../storage/preferences';
import { draftCards, lastGameCards } from '../storage/selections';
import { json, stored } from '../storage/stored';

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
    return typeof key === 'string' && typeof sale === 'string' && typeof body === 'object';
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
  return JSON.stringify([hallKey.value, kind, bets.sort(), [...patterns].sort()]);
}

function bodyOf({ kind, cards, betBirr, patterns }: GameOrder): StartBody {
  return {
    gameType: kind,
    bettingAmount: typeof betBirr === 'object' ? [...betBirr] : betBirr,
    cardPaletteNumbers: [...cards],
    winningPatterns: [...patterns],
    callSpeed: callSpeedMs.value,
    houseCardCount: kind === 'house' ? cards.length : undefined,
  };
}

export async function startGame(
  order: GameOrder,
  deck: readonly Card[],
  gateToken?: string,
): Promise<StoredGame> {
  const sale = saleOf(order);
  if (pendingStart.value?.sale !== sale) {
    pendingStart.value = { key: randomKey(), sale, body: bodyOf(order) };
  }
  const { key, body } = pendingStart.value;

  const started = await api().call('startGame', { body, idempotencyKey: key, token: gateToken });
  const terms = {
    kind: order.kind,
    betBirr: body.bettingAmount ?? undefined,
    patterns: order.patterns.map(patternNamed),
  };
  const game = await toStoredGame(started, terms, deck);
  await saveGame({ game, events: [] });

  pendingStart.value = undefined;
  lastGameCards.value = order.cards;
  draftCards.value = [];
  return game;
}

/** The unanswered start may be this very game. Its key must not outlive it and bring it back. */
export function forgetPendingStart(): void {
  pendingStart.value = undefined;
}
