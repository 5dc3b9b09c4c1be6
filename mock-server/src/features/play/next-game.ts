import type { AnswerOf } from '@bingo-hall/shared/contract';
import { rateToFraction, toBirr } from '@bingo-hall/shared/money';
import { sql } from 'kysely';
import { compiledOnce, only } from '../../db/compiled';
import type { HallRow } from '../../db/tables';
import { openOffers } from '../../domain/bonuses/offers';
import { clockWarningOf } from '../../domain/clock/wrong-clock';
import type { RequestContext } from '../../domain/context/context';
import { deadlineOf, dueFreeGame } from '../../domain/free-games/schedule';
import { rulesOf } from '../../domain/halls/halls';
import { menuChangesOf } from '../../domain/halls/menu';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { reserveBesideWallet } from '../../domain/reserves/reserves';
import { getRoom } from '../../domain/rooms/rooms';

const selectTillUse = compiledOnce((db, { hallId }: { hallId: string }) =>
  db.selectNoFrom([
    sql<number>`(select count(*) from staff where hall_id = ${hallId} and is_active = 1)`.as(
      'cashiers',
    ),
    sql<number | null>`(select max(number) from shifts where hall_id = ${hallId})`.as('last_shift'),
  ]),
);

/** A hall that uses no till is told of none, so that its caller shows and loads nothing for one. */
async function describeTill(
  { db, actor }: RequestContext,
  hall: HallRow,
): Promise<AnswerOf<'nextGame'>['till']> {
  const { cashiers, last_shift } = only(await selectTillUse(db, { hallId: hall.account_id }));
  if (!cashiers && !last_shift && !hall.requires_cashier) return undefined;
  return {
    cashier: actor.cashier ?? null,
    hasCashiers: cashiers > 0,
    isShiftOpen: hall.open_shift_id !== null,
  };
}

/** Tells of a free game only once it is due: a cashier must not learn when a random one will come. */
export async function describeNextGame(
  context: RequestContext,
  hall: HallRow,
): Promise<AnswerOf<'nextGame'>> {
  const { db, hallId, now } = context;
  const { requiresCashier, allowedKinds, jackpotNeedsOwner, ...rules } = rulesOf(hall);
  const freeGame = await dueFreeGame(db, hallId, now);
  return {
    wallet: toBirr(await balanceOf(db, ledgerAccount(hallId, 'wallet'))),
    reserve: await reserveBesideWallet(db, hall),
    commissionRate: rateToFraction(hall.commission_rate),
    rules: {
      ...rules,
      ...(requiresCashier && { requiresCashier }),
      ...(hall.allowed_kinds !== null && { allowedKinds }),
      ...(jackpotNeedsOwner && { jackpotNeedsOwner }),
    },
    menu: menuChangesOf(hall),
    hasFirstSteps: hall.has_first_steps === 1 || undefined,
    till: await describeTill(context, hall),
    freeGameDeadline: freeGame ? deadlineOf(freeGame).toISOString() : null,
    ...(await openOffers(db, hallId, now)),
    room: hall.room_code
      ? { code: hall.room_code, name: (await getRoom(db, hallId)).name }
      : undefined,
    clockWarning: await clockWarningOf(db, now),
  };
}
