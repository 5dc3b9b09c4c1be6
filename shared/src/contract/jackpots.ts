import { z } from 'zod';
import { JACKPOT_RATES } from '../games';
import { rateToFraction } from '../money';
import { birr } from './fields';

const rates = JACKPOT_RATES.map(rateToFraction);

const jackpotInfo = z.object({
  jackpotEnabled: z.boolean(),
  jackpotContributionRate: z.number(),
  jackpotPool: birr,
});

export const jackpotSchemas = {
  jackpotInfo: { response: jackpotInfo },
  updateJackpot: {
    body: z.object({
      jackpotEnabled: z.boolean(),
      jackpotContributionRate: z.literal(rates, `must be one of ${rates.join(', ')}`),
    }),
    response: jackpotInfo,
  },
};
