// Setup's terms and the start of a game, while the reserve is in use.
import { addisDay } from '@bingo-hall/shared/calendar';
import { byCardNumber, cardFromWire, cardsNumbered, type Card } from '@bingo-hall/shared/cards';
import { ApiError } from '@bingo-hall/shared/client';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { lineupOf, type GameOrder } from '@bingo-hall/shared/games';
import { rateFromFraction, sum } from '@bingo-hall/shared/money';
import { isPatternName, type Pattern } from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import { planOfflineGame } from '@bingo-hall/shared/reserve';
import { levyFromWire, taxesOn } from '@bingo-hall/shared/tax';
import { startBodyOf } from '../api/games';
import type { NextGame } from '../api/hall';
import type { OfflineStart } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { randomKey } from '../platform/random-key';
import { uuidOf } from '../platform/uuid';
import { hallKey } from '../session/session';
import { lastEndedGame } from '../storage/last-ended-game';
import { callSpeedMs } from '../storage/preferences';
import type { StoredGame } from '../storage/records';
import { changeHeld, creditOf, type Change, type Held } from './held';
import { listed, withListed } from './last-games';
import { problemOf, reasonText } from './problems';

export const newSeed = (): string => randomKey() + randomKey();

let lastDeck: { readonly id: string; readonly cards: Card[] } | undefined;

/** An unchanged deck stays one array, and so redraws nothing. */
export function deckOf({ terms }: Held): Card[] {
  if (lastDeck?.id !== terms.deckId)
    lastDeck = { id: terms.deckId, cards: terms.cards.map(cardFromWire).sort(byCardNumber) };
  return lastDeck.cards;
}

export function nextGameOf(held: Held): NextGame {
  const { terms, till } = held;
  const hasCashiers = terms.cashiers.length > 0;
  const hasTill =
    hasCashiers || terms.rules.requiresCashier || till.shift !== null || till.lastShiftNumber > 0;
  return {
    wallet: creditOf(held),
    commissionRate: rateFromFraction(terms.commissionRate),
    rules: terms.rules,
    freeGameDeadline: null,
    bonuses: [],
    till: hasTill
      ? { cashier: till.cashier, hasCashiers, isShiftOpen: till.shift !== null }
      : undefined,
  };
}

export function stampOf({ till }: Held): { cashierId: string | null; shiftId: string | null } {
  return { cashierId: till.cashier?.id ?? null, shiftId: till.shift?.id ?? null };
}

/** The server will draw the game by the patterns in the terms, so this must too. */
function heldPattern({ terms }: Held, pattern: Pattern): Pattern {
  const own = isPatternName(pattern.name)
    ? pattern
    : terms.patterns.find(({ name }) => name === pattern.name);
  if (!own) throw new Error(reasonText(refusal('unknownPattern', pattern.name)));
  return own;
}

function refuseUnlessReady(held: Held, seedHash: string | undefined): void {
  const { rules } = held.terms;
  const problem = problemOf(held, undefined);
  if (problem) throw new Error(problem);
  // Setup answers these as it does the server's, by opening the till.
  if (rules.requiresCashier && !held.till.cashier)
    throw new ApiError(403, { code: 'cashierNeeded' });
  if (rules.requiresCashier && !held.till.shift) throw new ApiError(400, { code: 'shiftNeeded' });
  if (seedHash && seedHash !== seedHashOf(held.seed))
    throw new Error(reserveText().otherCommitment);
}

function started(
  held: Held,
  at: string,
  asked: GameOrder,
  start: OfflineStart,
): Change & { startedGame: StoredGame } {
  refuseUnlessReady(held, start.seedHash);
  const { clientSeed, replacesKey } = start;
  const order = { ...asked, patterns: asked.patterns.map((pattern) => heldPattern(held, pattern)) };
  const deck = deckOf(held);
  const seeds = { serverSeed: held.seed, clientSeed };
  const taxRules = held.terms.taxRules?.map((rule) => ({ ...rule, ...levyFromWire(rule) }));
  const { plan, refusal: refused } = planOfflineGame(
    order,
    { ...nextGameOf(held), deck, taxes: taxesOn(addisDay(new Date(at)), taxRules) },
    seeds,
    creditOf(held),
  );
  if (refused) throw new Error(reasonText(refused));

  const id = uuidOf(randomKey());
  const sequence = held.lastSequence + 1;
  const game: StoredGame = {
    ...plan,
    id,
    number: undefined,
    hallKey: held.hall,
    startedAt: at,
    houseCards: cardsNumbered(deck, plan.houseCards),
    seedHash: seedHashOf(held.seed),
    clientSeed,
    isRedraw: held.unwonLineup === lineupOf(order),
    isReplay: lastEndedGame.peek()?.isWrongSetup,
    deviceId: randomKey(),
    canAskForVoid: true,
    isOffline: true,
  };
  return {
    held: {
      ...withListed(held, listed(game)),
      seed: newSeed(),
      lastSequence: sequence,
      unwonLineup: lineupOf(order),
      spent: sum([held.spent, plan.commission]),
    },
    items: [
      {
        ...{ type: 'game', ...startBodyOf(order, callSpeedMs.peek()), ...seeds, ...stampOf(held) },
        ...{ sequence, gameId: id, startedAt: at, termsId: held.terms.id, replacesKey },
      },
    ],
    startedGame: game,
  };
}

/** The game, its place in the sequence and the debit are on the disk when this resolves. */
export async function startOffline(order: GameOrder, start: OfflineStart): Promise<StoredGame> {
  return (await changeHeld(hallKey.peek(), (held, at) => started(held, at, order, start)))
    .startedGame;
}
