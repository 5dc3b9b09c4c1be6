import type { AnswerOf } from '@bingo-hall/shared/contract';
import { rateToFraction, toBirr } from '@bingo-hall/shared/money';
import { openOffers } from '../bonuses/offers';
import { clockWarningOf } from '../clock/wrong-clock';
import type { Db } from '../db/tables';
import { deadlineOf, dueFreeGame } from '../free-games/schedule';
import { balanceOf, ledgerAccount } from '../ledger/ledger';
import { getHall, rulesOf } from '../operators/halls';

/** Tells of a free game only once it is due: a cashier must not learn when a random one will come. */
export async function describeNextGame(
  db: Db,
  hallId: string,
  now: Date,
): Promise<AnswerOf<'nextGame'>> {
  const hall = await getHall(db, hallId);
  const freeGame = await dueFreeGame(db, hallId, now);
  return {
    wallet: toBirr(await balanceOf(db, ledgerAccount(hallId, 'wallet'))),
    commissionRate: rateToFraction(hall.commission_rate),
    rules: rulesOf(hall),
    freeGameDeadline: freeGame ? deadlineOf(freeGame).toISOString() : null,
    bonuses: await openOffers(db, hallId, now),
    clockWarning: await clockWarningOf(db, now),
  };
}
