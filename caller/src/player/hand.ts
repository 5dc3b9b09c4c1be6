// What a phone remembers of its player. None of it is sent anywhere, apart from which faces to fetch.
import type { Card } from '@bingo-hall/shared/cards';
import type { RoomView } from '@bingo-hall/shared/room';
import { json, stored } from '../storage/stored';

/** What the phone saw of a game while it was played, to hold the proof against. */
export interface Witnessed {
  readonly gameId: string;
  readonly seedHash: string | undefined;
  readonly calledNumbers: readonly string[];
}

export interface Hand {
  /** Another hall's cards are not this one's. */
  readonly code: string;
  readonly numbers: readonly number[];
  readonly deckId?: string;
  readonly faces: readonly Card[];
  /** The marked cells of each card, one bit for each. */
  readonly marks: Readonly<Partial<Record<number, number>>>;
  /** The marks are of a game that began when `lastGameId` was the last to have ended. */
  readonly isInGame?: boolean;
  readonly lastGameId?: string;
  readonly isMarkedForMe?: boolean;
  /** This game, and the one before, whose draw may be checked while this one is played. */
  readonly witnessed: readonly Witnessed[];
}

function isHand(value: unknown): value is Hand {
  const { numbers, faces, marks, witnessed } = value as Hand;
  return [numbers, faces, witnessed].every(Array.isArray) && marks instanceof Object;
}

const kept = stored('hand', json(isHand));

export function handIn(code: string): Hand {
  const hand = kept.value;
  return hand?.code === code ? hand : { code, numbers: [], faces: [], marks: {}, witnessed: [] };
}

export function changeHand(code: string, change: (hand: Hand) => Partial<Hand>): void {
  const hand = handIn(code);
  kept.value = { ...hand, ...change(hand) };
}

/**
 * The marks go when their game is seen to be over, and not again at the next start, since a phone
 * that has lost the hall may be marked by ear. The commitment that was seen first is the one that counts.
 */
export function witness(hand: Hand, { game, calledNumbers, lastGame }: RoomView): Partial<Hand> {
  const [latest, ...earlier] = hand.witnessed;
  if (game && latest?.gameId === game.id) {
    return { witnessed: [{ ...latest, calledNumbers }, ...earlier] };
  }
  const isOver = game !== undefined || lastGame?.id !== hand.lastGameId;
  const wiped = isOver && hand.isInGame ? { marks: {}, isInGame: false } : {};
  if (!game) return wiped;
  const seen = { gameId: game.id, seedHash: game.terms.seedHash, calledNumbers };
  const witnessed = latest ? [seen, latest] : [seen];
  return { ...wiped, witnessed, isInGame: true, lastGameId: lastGame?.id };
}

export type CardState = 'sold' | 'unsold' | 'playing' | 'absent' | 'locked' | 'won';

export function stateOf(card: number, { game, sale }: RoomView): CardState {
  if (!game) return sale?.cards.includes(card) ? 'sold' : 'unsold';
  if (game.standing.win?.cards.includes(card)) return 'won';
  if (game.standing.lockedCards.includes(card)) return 'locked';
  return game.terms.cards.includes(card) ? 'playing' : 'absent';
}
