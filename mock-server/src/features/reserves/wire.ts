import type { AnswerOf, ReserveOnWire, ReserveState } from '@bingo-hall/shared/contract';
import { birr, toBirr } from '@bingo-hall/shared/money';
import { RESERVE_LIFE_MS, type ReserveHold } from '@bingo-hall/shared/reserve';
import type { ReserveRow } from '../../db/reserve-tables';
import type { Db, HallRow } from '../../db/tables';
import { getAccount } from '../../domain/accounts/accounts';
import type { Actor } from '../../domain/context/actor';
import { getHall } from '../../domain/halls/halls';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { lastClose, wholeCountOf } from '../../domain/till/closes';
import { getShift } from '../../domain/till/shifts';
import { remainingIn } from './credit';
import { refusedOf } from './refused-items';
import { silencesToShow } from './silences';

export function expiryOf(reserve: ReserveRow): Date {
  return new Date(Date.parse(reserve.renewed_at) + RESERVE_LIFE_MS);
}

export async function holdOn(db: Db, hall: HallRow): Promise<ReserveHold | null> {
  if ((await getAccount(db, hall.account_id)).blocked_by) return 'blocked';
  if (hall.reserve_cap === 0) return 'switchedOff';
  return (await balanceOf(db, ledgerAccount(hall.account_id, 'wallet'))) < 0 ? 'overdrawn' : null;
}

export async function stateOnWire(db: Db, reserve: ReserveRow, now: Date): Promise<ReserveState> {
  const { id, status, delivered } = reserve;
  return {
    ...{ _id: id, id, status, delivered },
    amount: toBirr(reserve.size),
    remaining: toBirr(await remainingIn(db, reserve)),
    funded: toBirr(reserve.funded),
    lastSequence: reserve.last_sequence,
    renewedAt: reserve.renewed_at,
    expiresAt: expiryOf(reserve).toISOString(),
    hold: status === 'active' ? await holdOn(db, await getHall(db, reserve.hall_id)) : null,
    serverTime: now.toISOString(),
  };
}

/** What a device needs to carry the till on. It gives away no takings. */
export async function tillOnWire(
  db: Db,
  hall: HallRow,
  { cashier }: Actor,
): Promise<AnswerOf<'renewReserve'>['till']> {
  const shift = hall.open_shift_id ? await getShift(db, hall.account_id, hall.open_shift_id) : null;
  const close = await lastClose(db, hall.account_id);
  const lastCount = wholeCountOf(close);
  return {
    cashier: cashier ?? null,
    shift: shift && {
      ...{ id: shift.id, number: shift.number },
      ...{ openedAt: shift.created_at, openedBy: shift.opened_by },
      openingCash: toBirr(shift.opening_cash),
    },
    lastShiftNumber: close?.number ?? 0,
    lastCount: lastCount === null ? null : toBirr(lastCount),
  };
}

export async function reserveOnWire(
  db: Db,
  reserve: ReserveRow,
  now: Date,
): Promise<ReserveOnWire> {
  const silences = await silencesToShow(db, reserve.id);
  return {
    ...(await stateOnWire(db, reserve, now)),
    deviceId: reserve.device_id,
    createdAt: reserve.created_at,
    heardAt: reserve.heard_at,
    closedAt: reserve.closed_at,
    closedWith: reserve.closed_with === null ? null : toBirr(reserve.closed_with),
    silences: silences.map((silence) => ({
      ...{ from: silence.began_at, to: silence.ended_at, games: silence.games },
      commission: birr(silence.commission),
      ...{ firstNumber: silence.first_number, lastNumber: silence.last_number },
    })),
    refused: await refusedOf(db, reserve),
  };
}
