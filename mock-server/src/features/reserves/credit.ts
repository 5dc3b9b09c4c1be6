import type { AnswerOf } from '@bingo-hall/shared/contract';
import { santim, sum, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import type { ReserveStatus } from '@bingo-hall/shared/reserve';
import type { ReserveRow } from '../../db/reserve-tables';
import type { Db, GameRow, HallRow, Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { RequestContext } from '../../domain/context/context';
import { updateHall } from '../../domain/halls/halls';
import { balanceOf, ledgerAccount, transfer } from '../../domain/ledger/ledger';
import { updateReserve } from '../../domain/reserves/reserves';

// Every way in which credit enters or leaves a reserve. The hall must be locked for each.

type When = Pick<RequestContext, 'now' | 'random'>;

export function remainingIn(db: Db, { status, hall_id }: ReserveRow): Promise<Santim> {
  return status === 'active'
    ? balanceOf(db, ledgerAccount(hall_id, 'reserve'))
    : Promise.resolve(ZERO);
}

async function fund(
  trx: Trx,
  { now, random }: When,
  reserve: ReserveRow,
  amount: Santim,
): Promise<ReserveRow> {
  if (amount <= 0) return reserve;
  await transfer(trx, {
    ...{ id: random.id(), amount, reason: 'to-reserve', at: now, mayOverdraw: true },
    from: ledgerAccount(reserve.hall_id, 'wallet'),
    to: ledgerAccount(reserve.hall_id, 'reserve'),
  });
  return updateReserve(trx, reserve, { funded: sum([reserve.funded, amount]) });
}

/** Up to its size and the reseller's cap, from what the wallet has. */
export async function refill(
  trx: Trx,
  when: When,
  hall: HallRow,
  reserve: ReserveRow,
): Promise<ReserveRow> {
  const lacking = Math.min(reserve.size, hall.reserve_cap) - (await remainingIn(trx, reserve));
  const wallet = await balanceOf(trx, ledgerAccount(hall.account_id, 'wallet'));
  return fund(trx, when, reserve, santim(Math.min(lacking, wallet)));
}

/** What the reserve lacks passes through it from the wallet, below zero if need be. Gives that part. */
export async function charge(
  trx: Trx,
  when: When,
  reserve: ReserveRow,
  game: GameRow,
): Promise<Santim> {
  const fromWallet = santim(Math.max(0, game.commission - (await remainingIn(trx, reserve))));
  await fund(trx, when, reserve, fromWallet);
  await transfer(trx, {
    ...{ id: when.random.id(), amount: game.commission, reason: 'commission', at: when.now },
    from: ledgerAccount(game.hall_id, 'reserve'),
    to: ledgerAccount(game.hall_id, 'commission'),
    gameId: game.id,
  });
  return fromWallet;
}

/** Forfeited credit is used up as commission is, so the reseller gains nothing by choosing that. */
export async function closeReserve(
  trx: Trx,
  context: RequestContext,
  reserve: ReserveRow,
  status: Exclude<ReserveStatus, 'active'>,
): Promise<ReserveRow> {
  const { now, random } = context;
  const amount = await remainingIn(trx, reserve);
  const isForfeit = status === 'forfeited';
  await transfer(trx, {
    ...{ id: random.id(), amount, reason: isForfeit ? 'reserve-forfeit' : 'from-reserve', at: now },
    from: ledgerAccount(reserve.hall_id, 'reserve'),
    to: ledgerAccount(reserve.hall_id, isForfeit ? 'commission' : 'wallet'),
  });
  await updateHall(trx, reserve.hall_id, { reserve_id: null });
  await audit(trx, context, 'close-reserve', { status, amount: toBirr(amount) }, reserve.hall_id);
  return updateReserve(trx, reserve, { status, closed_at: now.toISOString(), closed_with: amount });
}

export async function closedOnWire(
  db: Db,
  reserve: ReserveRow,
): Promise<AnswerOf<'returnReserve'>> {
  const { id, status } = reserve;
  const amount = toBirr(reserve.closed_with ?? ZERO);
  const wallet = toBirr(await balanceOf(db, ledgerAccount(reserve.hall_id, 'wallet')));
  return { _id: id, id, status, amount, returned: status === 'forfeited' ? 0 : amount, wallet };
}
