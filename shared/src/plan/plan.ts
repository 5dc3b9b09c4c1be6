import { cardsNumbered, splitDeck, type Card } from '../cards';
import { draw, DRAW_VERSION, seedHashOf, type Draw } from '../draw';
import { KINDS, refuseOrder } from '../games';
import type { DrawnGame, GameKind, GameOrder, Price } from '../games';
import { minus, sum, ZERO, type BasisPoints, type Santim } from '../money';
import { refusal, type Refusal } from '../refusals';
import type { GameTaxes, Levy } from '../tax';
import { awardBonuses, holdWinBonuses } from './bonus-awards';
import type { BonusAward, HeldAward, OpenOffer, OpenWinOffer } from './bonus-awards';
import { canPay, type Wallet } from './overdraft';
import { priceSale, withBonus, type QuoteTerms } from './quote';

/** Everything about a hall that its next game depends on. */
export interface HallTerms extends QuoteTerms<OpenOffer> {
  readonly deck: readonly Card[];
  readonly winOffers?: readonly OpenWinOffer[];
  readonly wallet: Wallet;
  /** The last jackpot game went unclaimed, and the owner has not yet allowed another. */
  readonly isJackpotHeld: boolean;
  /** The owner starts this game, or has given the passcode for it. */
  readonly isByOwner?: boolean;
  readonly taxes?: GameTaxes;
}

export interface GameSeeds {
  /** 32 bytes, in hex. */
  readonly serverSeed: string;
  readonly clientSeed: string;
  /** The commitment that the players were shown, if any. */
  readonly seedHash?: string;
}

/** A change to one of the hall's accounts in the ledger. */
export interface Movement {
  readonly account: 'wallet' | 'jackpot' | `bonus-pool ${string}`;
  readonly change: Santim;
  readonly reason: 'commission' | 'jackpot-contribution' | 'jackpot-prize' | 'bonus-award';
}

/** Everything that is decided when a game starts. */
export interface GamePlan extends DrawnGame, Draw, Price {
  readonly kind: GameKind;
  readonly drawVersion: number;
  /** In the order of `cards`, which is that of the sale. */
  readonly bets: readonly Santim[];
  readonly commissionRate: BasisPoints;
  /** With the bonus. */
  readonly prize: Santim;
  readonly bonus: Santim;
  readonly awards: readonly BonusAward[];
  readonly winBonuses?: readonly HeldAward[];
  readonly taxes?: GameTaxes;
  /** The one of `taxes` that settling needs, and that players may know. */
  readonly prizeTax?: Levy;
  /** In the order in which they must be made. */
  readonly movements: readonly Movement[];
}

export type PlannedGame =
  | { readonly refusal: Refusal; readonly plan?: undefined }
  | { readonly refusal?: undefined; readonly plan: GamePlan };

/** Decides a game. The same order, terms and seeds always give the same plan. */
export function planGame(order: GameOrder, terms: HallTerms, seeds: GameSeeds): PlannedGame {
  const refused = refuseStart(order, terms, seeds);
  if (refused) return { refusal: refused };
  const { bets, price, offers, bonusSale } = priceSale(order, terms);
  if (!canPay(terms.wallet, price.commission)) return { refusal: refusal('insufficientBalance') };

  const { kind, patterns } = order;
  const { serverSeed, clientSeed } = seeds;
  const awards = awardBonuses(offers, bonusSale, serverSeed);
  const bonus = sum(awards.map(({ amount }) => amount));
  const winOffers = price.canCarryBonus ? (terms.winOffers ?? []) : [];
  const held = holdWinBonuses(winOffers, bonusSale, patterns, serverSeed);
  const cardsToDraw = cardsInDraw(kind, terms.deck, order.cards);
  return {
    plan: {
      kind,
      patterns,
      ...withBonus(price, bonus),
      ...draw({ serverSeed, clientSeed, kind, patterns, ...cardsToDraw }),
      cards: cardsNumbered(terms.deck, order.cards),
      bets,
      bonus,
      awards,
      ...(held.length > 0 && { winBonuses: held }),
      commissionRate: terms.commissionRate,
      taxes: terms.taxes,
      prizeTax: terms.taxes?.prize,
      lastBallOnly: terms.rules.lastBallOnly,
      drawVersion: DRAW_VERSION,
      movements: movementsOf(kind, price, [...awards, ...held]),
    },
  };
}

/** The cards that a draw follows from, which its proof must therefore list. */
export function cardsInDraw(
  kind: GameKind,
  deck: readonly Card[],
  soldNumbers: readonly number[],
): { cards: Card[]; unsoldCards: Card[] } {
  const { sold, unsold } = splitDeck(deck, soldNumbers);
  return { cards: sold, unsoldCards: KINDS[kind].hasHouseCards ? unsold : [] };
}

function refuseStart(order: GameOrder, terms: HallTerms, seeds: GameSeeds): Refusal | undefined {
  const deckNumbers = new Set(terms.deck.map(({ number }) => number));
  const { allowedKinds, jackpotNeedsOwner } = terms.rules;
  const refused = refuseOrder(order, { deckNumbers, jackpot: terms.jackpot, allowedKinds });
  if (refused) return refused;
  if (seeds.seedHash !== undefined && seeds.seedHash !== seedHashOf(seeds.serverSeed)) {
    return refusal('staleSeed');
  }
  if (!KINDS[order.kind].paysJackpot) return undefined;
  if (terms.isJackpotHeld) return refusal('jackpotNeedsOwner');
  return jackpotNeedsOwner && !terms.isByOwner ? refusal('jackpotNeedsOwner', 'rule') : undefined;
}

function movementsOf(kind: GameKind, price: Price, awards: readonly BonusAward[]): Movement[] {
  const fromJackpot = KINDS[kind].paysJackpot ? price.prize : ZERO;
  const movements: Movement[] = [
    { account: 'wallet', change: minus(ZERO, price.commission), reason: 'commission' },
    { account: 'jackpot', change: price.toPool, reason: 'jackpot-contribution' },
    { account: 'jackpot', change: minus(ZERO, fromJackpot), reason: 'jackpot-prize' },
    ...awards
      .filter(({ isFromPool }) => isFromPool)
      .map(({ id, amount }): Movement => ({
        account: `bonus-pool ${id}`,
        change: minus(ZERO, amount),
        reason: 'bonus-award',
      })),
  ];
  return movements.filter(({ change }) => change !== 0);
}
