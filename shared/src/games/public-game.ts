import type { Ball, Card } from '../cards';
import { minus, portion, WHOLE, type BasisPoints, type Santim } from '../money';
import type { Levy } from '../tax';
import type { GameKind } from './kinds';
import type { Claim, DrawnGame, Standing } from './record';

/** A game as the hall holds it, with its whole draw. It is never sent to a player. */
export interface PrivateGame extends DrawnGame {
  readonly number: number | undefined;
  readonly kind: GameKind;
  /** In the order of `cards`. */
  readonly bets: readonly Santim[];
  readonly houseCards: readonly Card[];
  readonly winningCalls: number;
  readonly winningCard: number;
  /** With the bonus. */
  readonly prize: Santim;
  readonly bonus: Santim;
  readonly multiplier: BasisPoints | undefined;
  readonly commissionRate: BasisPoints;
  readonly isFree: boolean;
  readonly isRedraw: boolean;
  /** It is a redraw of a game that was ended for a wrong setup. */
  readonly isReplay?: boolean;
  readonly wholeBirrPrizes: boolean;
  /** What is withheld from each winner's share. */
  readonly prizeTax?: Levy;
  readonly seedHash?: string;
  readonly clientSeed?: string;
}

/** A field that is added to a game stays private until it is listed here. */
const PUBLIC_FIELDS = [
  'number',
  'kind',
  'patterns',
  'cards',
  'bets',
  'houseCards',
  'prize',
  'bonus',
  'winBonuses',
  'multiplier',
  'isFree',
  'isRedraw',
  'isReplay',
  'lastBallOnly',
  'wholeBirrPrizes',
  'prizeTax',
  'seedHash',
  'clientSeed',
] as const satisfies readonly (keyof PrivateGame)[];

/** What players may know of a game from its start. */
export type PublicTerms = Pick<PrivateGame, (typeof PUBLIC_FIELDS)[number]>;

/** All that players may see of a game at one moment. */
export interface PublicGame {
  readonly game: PublicTerms;
  readonly calledBalls: readonly Ball[];
  readonly standing: Pick<Standing, 'lockedCards' | 'win'>;
  /** The claim that the cashier is checking. */
  readonly checked: Claim | undefined;
  /** A card that was just claimed, but is not in the game. */
  readonly unsoldCard?: number;
  /** Given only once the ball that completes it has been called. */
  readonly winningHouseCard: number | undefined;
}

export function publicTermsOf(game: PrivateGame): PublicTerms {
  const { prize, commissionRate } = game;
  const terms = Object.fromEntries(PUBLIC_FIELDS.map((field) => [field, game[field]]));
  // Players see what a free game adds to the prize as its bonus.
  const bonus = game.isFree ? minus(prize, portion(prize, WHOLE - commissionRate)) : game.bonus;
  return { ...(terms as PublicTerms), bonus };
}

export function publicGameOf(game: PrivateGame, standing: Standing, checked?: Claim): PublicGame {
  const { calls, lockedCards, win } = standing;
  return {
    game: publicTermsOf(game),
    calledBalls: game.balls.slice(0, calls),
    standing: { lockedCards, win },
    checked,
    winningHouseCard: game.houseWin && calls >= game.winningCalls ? game.winningCard : undefined,
  };
}
