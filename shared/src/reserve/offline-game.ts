import type { Card } from '../cards';
import type { GameOrder, HallRules, Jackpot } from '../games';
import { ZERO, type BasisPoints, type Santim } from '../money';
import { planGame, type GameSeeds, type PlannedGame } from '../plan';
import { refusal } from '../refusals';
import type { GameTaxes } from '../tax';

/** What a device holds of its hall's terms. */
export interface OfflineTerms {
  readonly commissionRate: BasisPoints;
  readonly rules: HallRules;
  readonly deck: readonly Card[];
  /** Those of the day on which the game starts. */
  readonly taxes?: GameTaxes;
}

const NO_JACKPOT: Jackpot = { isEnabled: false, rate: 0, pool: ZERO };

/**
 * Whatever depends on state that only the server holds is off. `credit` is what the device has left.
 * The server gives none, since it records a game that was played, whatever the credit and the rules.
 */
export function planOfflineGame(
  order: GameOrder,
  terms: OfflineTerms,
  seeds: GameSeeds,
  credit?: Santim,
): PlannedGame {
  const isPlayed = credit === undefined;
  const planned = planGame(
    order,
    {
      ...terms,
      rules: isPlayed ? { ...terms.rules, allowedKinds: undefined } : terms.rules,
      wallet: { balance: credit ?? ZERO, mayOverdraw: isPlayed },
      ...{ jackpot: NO_JACKPOT, isJackpotHeld: false, isFreeGameDue: false, bonuses: [] },
    },
    seeds,
  );
  const code = planned.refusal?.code;
  if (code === 'jackpotOff') return { refusal: refusal('noJackpotOffline') };
  return code === 'insufficientBalance' ? { refusal: refusal('reserveSpent') } : planned;
}
