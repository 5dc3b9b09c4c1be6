import { z } from 'zod';
import { GATED_FEATURES } from '../access';
import { GAME_KINDS, MULTIPLIER_RULES } from '../games';
import { newSecret } from './accounts';
import { bonusReward, winCondition } from './bonuses';
import { birr, cashierName, done, instant, oneOf } from './fields';
import { menuChanges } from './menu';
import { clockWarning } from './server-status';

export const rules = z.object({
  lastBallOnly: z.boolean(),
  multiplierRule: oneOf(MULTIPLIER_RULES),
  wholeBirrPrizes: z.boolean(),
  requiresCashier: z.boolean(),
  allowedKinds: z.array(oneOf(GAME_KINDS)).min(1, 'must hold at least one kind').max(50),
  jackpotNeedsOwner: z.boolean(),
  /** Given only while it is on. */
  lateCards: z.boolean().optional(),
});

/** A field that is left out keeps its value. An `allowedKinds` of null allows every kind. */
const ruleChanges = rules.extend({ allowedKinds: rules.shape.allowedKinds.nullable() }).partial();

const offer = bonusReward.extend({
  minBet: birr.optional(),
  minBonusAmount: birr.optional(),
  presetPriority: z.int().optional(),
});

export const hallSchemas = {
  /** All that setup needs to price the next game. */
  nextGame: {
    response: z.object({
      wallet: birr,
      /** What is set aside for outages, beside the wallet. Absent for a hall with no reserve. */
      reserve: birr.optional(),
      commissionRate: z.number(),
      /** The last three are given only while they are on. */
      rules: rules.partial({ requiresCashier: true, allowedKinds: true, jackpotNeedsOwner: true }),
      menu: menuChanges.optional(),
      /** Only while a new owner's list has not been put away. */
      hasFirstSteps: z.boolean().optional(),
      clockWarning: clockWarning.optional(),
      /** Absent for a hall that has no cashiers and has never opened a shift. */
      till: z
        .object({ cashier: cashierName, hasCashiers: z.boolean(), isShiftOpen: z.boolean() })
        .optional(),
      freeGameDeadline: instant.nullable(),
      bonuses: z.array(offer),
      /** Those that are paid only for a game that is won so. Absent when there are none. */
      winOffers: z.array(offer.extend(winCondition)).optional(),
      /** Absent while the hall's room is off. */
      room: z.object({ code: z.string(), name: z.string() }).optional(),
    }),
  },
  hallRules: { response: rules },
  updateHallRules: { body: ruleChanges, response: rules },
  /** Without a feature, it becomes the passcode of all three. */
  changePasscode: {
    body: z.object({ feature: oneOf(GATED_FEATURES).optional(), newPasscode: newSecret }),
    response: done,
  },
  changeOwnPassword: { body: z.object({ newPassword: newSecret }), response: done },
};
