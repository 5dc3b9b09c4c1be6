import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { isWinnableWith, offersFor, spanOf } from '../bonuses';
import type { BonusOffer, BonusReward, BonusSale } from '../bonuses';
import { seededRandom } from '../draw';
import type { WinBonus, WinCondition } from '../games';
import { fromBirr, minus, sum, toBirr, type Santim } from '../money';
import type { Pattern } from '../patterns';

export interface OpenOffer extends BonusOffer {
  readonly id: string;
}

/** Saved on the game, so that it outlives any change to the bonus. */
export interface BonusAward extends Pick<BonusReward, 'name' | 'bonusType' | 'bonusValue'> {
  readonly id: string;
  readonly amount: Santim;
  readonly isFromPool: boolean;
}

/** A pool's random amount has a key of its own, so that it tells nothing about the draw. */
export function awardBonuses(
  offers: readonly OpenOffer[],
  sale: BonusSale,
  serverSeed: string,
): BonusAward[] {
  return offersFor(offers, sale)
    .map((offer) => {
      const { id, name, bonusType, bonusValue } = offer;
      const { least, most } = spanOf(offer, sale.base);
      const randomBelow = seededRandom(sha256(utf8ToBytes(`bingo-hall bonus ${serverSeed} ${id}`)));
      const amount = sum([least, fromBirr(randomBelow(toBirr(minus(most, least)) + 1))]);
      const isFromPool = offer.minBonusAmount !== undefined;
      return { id, name, bonusType, bonusValue, amount, isFromPool };
    })
    .filter(({ amount }) => amount > 0);
}

export interface OpenWinOffer extends OpenOffer, WinCondition {}

/** It is held for its game from the start, so that no limit or pool can run out once it is announced. */
export interface HeldAward extends BonusAward, WinBonus {}

export function holdWinBonuses(
  offers: readonly OpenWinOffer[],
  sale: BonusSale,
  patterns: readonly Pattern[],
  serverSeed: string,
): HeldAward[] {
  return offers
    .filter((offer) => isWinnableWith(offer, patterns))
    .flatMap(({ withinCalls, pattern, ...offer }) =>
      awardBonuses([offer], sale, serverSeed).map((award) => ({ ...award, withinCalls, pattern })),
    );
}
