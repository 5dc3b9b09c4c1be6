import { z } from 'zod';
import { GATED_FEATURES } from '../access';
import { MULTIPLIER_RULES } from '../games';
import { newSecret } from './accounts';
import { bonusReward } from './bonuses';
import { birr, done, instant, oneOf } from './fields';
import { clockWarning } from './server-status';

const rules = z.object({
  lastBallOnly: z.boolean(),
  multiplierRule: oneOf(MULTIPLIER_RULES),
  wholeBirrPrizes: z.boolean(),
});

export const hallSchemas = {
  /** All that setup needs to price the next game. */
  nextGame: {
    response: z.object({
      wallet: birr,
      commissionRate: z.number(),
      rules,
      clockWarning: clockWarning.optional(),
      freeGameDeadline: instant.nullable(),
      bonuses: z.array(
        bonusReward.extend({
          minBet: birr.optional(),
          minBonusAmount: birr.optional(),
          presetPriority: z.int().optional(),
        }),
      ),
    }),
  },
  hallRules: { response: rules },
  updateHallRules: { body: rules, response: rules },
  /** Without a feature, it becomes the passcode of all three. */
  changePasscode: {
    body: z.object({ feature: oneOf(GATED_FEATURES).optional(), newPasscode: newSecret }),
    response: done,
  },
  changeOwnPassword: { body: z.object({ newPassword: newSecret }), response: done },
};
