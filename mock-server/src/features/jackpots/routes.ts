import type { AnswerOf } from '@bingo-hall/shared/contract';
import { rateFromFraction, rateToFraction, toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { flag, type Db, type HallRow } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import { actsAsOwner } from '../../domain/context/actor';
import type { Routes } from '../../domain/context/context';
import { getHall, lockHall, updateHall } from '../../domain/halls/halls';
import { getJackpot } from '../../domain/jackpots/pool';
import { Refused } from '../../plumbing/http/refused';

export async function jackpotOnWire(db: Db, hall: HallRow): Promise<AnswerOf<'jackpotInfo'>> {
  const { isEnabled, rate, pool } = await getJackpot(db, hall);
  return {
    jackpotEnabled: isEnabled,
    jackpotContributionRate: rateToFraction(rate),
    jackpotPool: toBirr(pool),
  };
}

export const jackpotRoutes = {
  jackpotInfo: async ({ db, hallId }) => jackpotOnWire(db, await getHall(db, hallId)),

  updateJackpot: (context) =>
    context.db.transaction().execute(async (trx) => {
      const { jackpot_needs_owner } = await lockHall(trx, context.hallId);
      if (jackpot_needs_owner && !actsAsOwner(context.actor)) {
        throw new Refused(refusal('jackpotNeedsOwner', 'rule'), 403);
      }
      const hall = await updateHall(trx, context.hallId, {
        jackpot_enabled: flag(context.body.jackpotEnabled),
        jackpot_rate: rateFromFraction(context.body.jackpotContributionRate),
      });
      await audit(trx, context, 'change-jackpot-settings', context.body);
      return jackpotOnWire(trx, hall);
    }),
} satisfies Partial<Routes>;
