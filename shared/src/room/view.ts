import { ballLabel, parseBall, type Card } from '../cards';
import type { GameKind, PublicGame, PublicTerms } from '../games';
import type { Santim } from '../money';
import type { Pattern } from '../patterns';
import type { AnnouncedBonus, Winner } from '../plan';
import type { Voice } from '../voices';
import type { ScreenLanguage } from '../words';
import type { NumberRuns } from './number-runs';

/** A cashier's browser reports at least this often, and a stream is sent something as often. */
export const ROOM_PULSE_MS = 10_000;
/** Two pulses have been missed by then. */
export const ROOM_SILENCE_MS = 25_000;
export const MAX_ROOM_NAME_LENGTH = 60;
export const MAX_CARDS_ON_A_PHONE = 12;
export const LAST_RESULTS = 3;

/** What players may see of a sale. */
export interface PublicSale {
  readonly kind: GameKind;
  /** In the order in which they were sold. */
  readonly cards: readonly number[];
  /** The lowest and the highest, which differ only in multiplier bingo. */
  readonly betsBirr: readonly number[];
  readonly prize?: Santim;
  readonly patterns: readonly Pattern[];
  readonly seedHash?: string;
  readonly clientSeed: string;
  /** The pool, while the jackpot is on. */
  readonly jackpot?: Santim;
  /** The part of the prize that is a bonus. */
  readonly bonus?: Santim;
  /** Each amount is the least that the bonus pays. */
  readonly winBonuses?: readonly AnnouncedBonus[];
  readonly isFree?: boolean;
  /** The game is about to start, and takes late cards until then. */
  readonly isLastCall?: boolean;
  /** What is not on offer, while the hall plays on its reserve. */
  readonly note?: string;
}

export interface GameResult {
  readonly id: string;
  readonly number?: number;
  readonly winners: readonly Pick<Winner, 'card' | 'amount'>[];
}

/** A `PublicGame` made small enough for a phone: it has the faces of only the cards on show. */
export interface RoomGame extends Omit<PublicGame, 'game' | 'calledBalls'> {
  readonly id: string;
  readonly terms: Omit<PublicTerms, 'cards' | 'houseCards'> & {
    readonly cards: readonly number[];
    readonly houseCards: readonly number[];
  };
  readonly faces: readonly Card[];
  /** The time between balls, while they are being called. */
  readonly callSpeedMs?: number;
  readonly isShuffling?: boolean;
}

export interface RoomVoice {
  readonly builtIn: Voice;
  /** One of the hall's own. The built-in voice says whatever that one lacks. */
  readonly ownId?: string;
}

/** All that a room's televisions and phones are told. Amounts are in santim. */
export interface RoomView {
  readonly name: string;
  readonly allowsAutoMarking: boolean;
  readonly deckId: string;
  readonly deckNumbers: NumberRuns;
  /** The cashier's own. */
  readonly language?: ScreenLanguage;
  readonly voice?: RoomVoice;
  /** The cashier's browser has not been heard from, so the rest may be out of date. */
  readonly isHallSilent: boolean;
  readonly calledNumbers: readonly string[];
  /** At most one of these two is given. */
  readonly game?: RoomGame;
  readonly sale?: PublicSale;
  /** The latest first. */
  readonly lastResults: readonly GameResult[];
  /** The last game that ended, whose draw can now be checked. */
  readonly lastGame?: Omit<GameResult, 'winners'>;
}

export function roomGameOf(
  id: string,
  { game, calledBalls, ...seen }: PublicGame,
): { game: RoomGame; calledNumbers: string[] } {
  const numbersOf = (cards: readonly Card[]): number[] => cards.map(({ number }) => number);
  const onShow = [...(seen.standing.win?.cards ?? []), seen.checked?.card, seen.winningHouseCard];
  return {
    calledNumbers: calledBalls.map(ballLabel),
    game: {
      ...seen,
      id,
      terms: { ...game, cards: numbersOf(game.cards), houseCards: numbersOf(game.houseCards) },
      faces: [...game.cards, ...game.houseCards].filter(({ number }) => onShow.includes(number)),
    },
  };
}

/** The other way. A card that is not on show gets an empty face. */
export function publicGameIn(
  { terms, faces, ...seen }: RoomGame,
  calledNumbers: readonly string[],
): PublicGame {
  const cardOf = (number: number): Card =>
    faces.find((card) => card.number === number) ?? { number, face: [] };
  return {
    ...seen,
    game: { ...terms, cards: terms.cards.map(cardOf), houseCards: terms.houseCards.map(cardOf) },
    calledBalls: calledNumbers.flatMap((label) => parseBall(label) ?? []),
  };
}
