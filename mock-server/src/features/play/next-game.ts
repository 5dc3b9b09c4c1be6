import type { AnswerOf } from '@bingo-hall/shared/contract';
import { rateToFraction, toBirr } from '@bingo-hall/shared/money';
import type { Db } from '../../db/tables';
import { openOffers } from '../../domain/bonuses/offers';
import { clockWarningOf } from '../../domain/clock/wrong-clock';
import { deadlineOf, dueFreeGame } from '../../domain/free-games/schedule';
import { getHall, rulesOf } from '../../domain/halls/halls';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';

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
