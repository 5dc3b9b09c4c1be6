import { addDays, addisDay } from '@bingo-hall/shared/calendar';
import type { OwnHallOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { LOW_CREDIT_DAYS } from '@bingo-hall/shared/network';
import { nameOf } from '../../domain/accounts/accounts';
import { hallsOfPerson, type HallOfPerson } from '../../domain/accounts/people';
import type { Answer, RequestContext } from '../../domain/context/context';
import { latestGamesOfHall } from '../../domain/games/queries';
import { getHall } from '../../domain/halls/halls';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { getReserve } from '../../domain/reserves/reserves';
import { namerFor } from '../../domain/staff/cashiers';
import { getShift } from '../../domain/till/shifts';
import { downToTenths, readCreditPace } from '../../domain/totals/credit-pace';
import { ALL_SUMS, totalOf } from '../../domain/totals/daily-totals';
import { totalsOnWire } from '../../domain/totals/profit-table';
import { mapSlowly } from '../../plumbing/http/sliced';
import { noticesOf } from './notices';

/** Long enough for an owner who looks every other day, and short enough to stay news. */
const LOOK_BACK_DAYS = 3;

async function describeHall(
  { db, now }: RequestContext,
  hall: HallOfPerson,
): Promise<OwnHallOnWire> {
  const hallId = hall.id;
  const today = addisDay(now);
  const since = addDays(today, 1 - LOOK_BACK_DAYS);
  const totalsFrom = async (startDate: string) =>
    totalsOnWire(await totalOf(db, { hallId, startDate, endDate: today }, ALL_SUMS));
  const { games, stakes, netProfit } = await totalsFrom(today);
  const wallet = await balanceOf(db, ledgerAccount(hallId, 'wallet'));
  const reserved = await balanceOf(db, ledgerAccount(hallId, 'reserve'));
  const daysLeft = (await readCreditPace(db, [hallId], today))(hallId, wallet + reserved);
  const { open_shift_id: shiftId, reserve_id: reserveId } = await getHall(db, hallId);
  const reserve = reserveId ? await getReserve(db, reserveId) : undefined;
  const shift = shiftId ? await getShift(db, hallId, shiftId) : undefined;
  const lastGames = await latestGamesOfHall(db, hallId, 1);
  const cashierOf = await namerFor(db, lastGames);
  const [lastGame] = lastGames;

  return {
    ...{ ...nameOf(hall), games, stakes, netProfit, since },
    wallet: birr(wallet),
    reserve: reserve ? { remaining: birr(reserved), heardAt: reserve.heard_at } : null,
    daysLeft: daysLeft === undefined ? null : downToTenths(daysLeft),
    shift: shift ? { id: shift.id, openedBy: shift.opened_by, openedAt: shift.created_at } : null,
    lastGameAt: lastGame?.created_at ?? null,
    lastGameBy: cashierOf(lastGame?.cashier_id ?? null)?.name ?? null,
    marks: (await totalsFrom(since)).marks,
    notices: [
      ...(hall.blocked_by ? [{ kind: 'blocked' } as const] : []),
      ...((daysLeft ?? Infinity) <= LOW_CREDIT_DAYS ? [{ kind: 'lowCredit' } as const] : []),
      ...(await noticesOf(db, hallId, { since, now, openShift: shift })),
    ],
  };
}

export async function ownHalls(context: RequestContext): Promise<Answer<'ownHalls'>> {
  const halls = await hallsOfPerson(context.db, context.actor.person.id);
  return mapSlowly(halls, (hall) => describeHall(context, hall));
}
