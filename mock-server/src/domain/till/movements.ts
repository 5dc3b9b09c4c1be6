import type { TillMovementOnWire } from '@bingo-hall/shared/contract';
import { birr, minus, santim, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { LINE_OF_MOVEMENT } from '@bingo-hall/shared/till';
import { sql, type RawBuilder } from 'kysely';
import type { Db, GameRow, Trx } from '../../db/tables';
import type { TillMovementRow } from '../../db/till-tables';
import { countOf } from '../../plumbing/http/lists';
import { audit } from '../audit/audit';
import type { RequestContext } from '../context/context';
import { gameNumberAt } from '../games/queries';
import { doerOf } from '../staff/cashiers';
import { NO_MOVEMENTS } from './closes';
import { noteLaterChange } from './later-changes';
import { refuseIfTaken } from './shifts';

export interface TillMovement extends TillMovementRow {
  readonly cashier_name: string | null;
  readonly username: string;
  readonly game_number: number | null;
  readonly reversal_id: string | null;
}

/** `condition` is on the table `till_movements`. */
export function movementsWhere(db: Db, condition: RawBuilder<boolean>): Promise<TillMovement[]> {
  return db
    .selectFrom('till_movements')
    .innerJoin('accounts', 'accounts.id', 'till_movements.person_id')
    .leftJoin('staff', 'staff.id', 'till_movements.cashier_id')
    .leftJoin('till_movements as reversal', 'reversal.reverses_id', 'till_movements.id')
    .selectAll('till_movements')
    .select(['staff.name as cashier_name', 'username', 'reversal.id as reversal_id'])
    .select(gameNumberAt('till_movements.game_id').as('game_number'))
    .where(condition)
    .orderBy('till_movements.shift_id')
    .orderBy('till_movements.position')
    .execute();
}

export function movementsOfShift(db: Db, shiftId: string): Promise<TillMovement[]> {
  return movementsWhere(db, sql`till_movements.shift_id = ${shiftId}`);
}

export function refundsOfGame(db: Db, gameId: string): Promise<TillMovement[]> {
  return movementsWhere(db, sql`till_movements.game_id = ${gameId}`);
}

export async function collectionsToConfirm(db: Db, hallId: string): Promise<TillMovement[]> {
  const asked = await movementsWhere(
    db,
    sql`till_movements.hall_id = ${hallId} and till_movements.collection = 'asked'`,
  );
  return asked.sort((a, b) => a.created_at.localeCompare(b.created_at));
}

/** Collections that the owner says never arrived, among those recorded between two instants. */
export function disputedCollections(
  db: Db,
  hallId: string,
  [from, to]: readonly [string, string],
): Promise<TillMovement[]> {
  return movementsWhere(
    db,
    sql`till_movements.hall_id = ${hallId} and till_movements.collection = 'disputed'
      and till_movements.created_at between ${from} and ${to}`,
  );
}

export async function findMovement(
  db: Db,
  hallId: string,
  id: string,
): Promise<TillMovement | undefined> {
  return (
    await movementsWhere(db, sql`till_movements.hall_id = ${hallId} and till_movements.id = ${id}`)
  )[0];
}

export function sumByLine(movements: readonly TillMovement[]): typeof NO_MOVEMENTS {
  const sums = { ...NO_MOVEMENTS };
  for (const { kind, amount } of movements) sums[LINE_OF_MOVEMENT[kind]] += amount;
  return sums;
}

export function stakesLeft(game: GameRow, refunds: readonly TillMovement[]): Santim {
  return santim(game.stakes - sumByLine(refunds).refunds);
}

export type NewTillMovement = Pick<TillMovementRow, 'shift_id' | 'kind' | 'amount' | 'note'> &
  Partial<
    Pick<
      TillMovementRow,
      'game_id' | 'reverses_id' | 'is_automatic' | 'collection' | 'cashier_id' | 'id'
    >
  >;

export function reversalOf(mistake: TillMovement, note: string): NewTillMovement {
  const { id, shift_id, kind, game_id, amount } = mistake;
  return { shift_id, kind, game_id, note, amount: minus(ZERO, amount), reverses_id: id };
}

export function countMovements(db: Db, shiftId: string): Promise<number> {
  return countOf(db.selectFrom('till_movements').where('shift_id', '=', shiftId));
}

/** The hall must be locked. */
export async function addMovement(
  trx: Trx,
  context: RequestContext,
  movement: NewTillMovement,
): Promise<TillMovement> {
  const { actor, hallId, now, random } = context;
  const id = movement.id ?? random.id();
  await refuseIfTaken(trx, 'till_movements', movement.id);
  await trx
    .insertInto('till_movements')
    .values({
      ...{ hall_id: hallId, created_at: now.toISOString(), is_automatic: 0 },
      position: await countMovements(trx, movement.shift_id),
      ...doerOf(actor),
      ...movement,
      id,
    })
    .execute();
  const { kind, amount, note } = movement;
  await audit(trx, context, 'move-cash', { kind, amount: toBirr(amount), note });
  await noteLaterChange(trx, hallId, movement.shift_id);
  return (await findMovement(trx, hallId, id)) as TillMovement;
}

export function movementOnWire(movement: TillMovement): TillMovementOnWire {
  const { id, kind, note, collection, cashier_id, cashier_name } = movement;
  return {
    ...{ _id: id, id, kind, note, collection },
    shiftId: movement.shift_id,
    createdAt: movement.created_at,
    amount: birr(Math.abs(movement.amount)),
    gameId: movement.game_id,
    gameNumber: movement.game_number,
    reverses: movement.reverses_id,
    isReversed: movement.reversal_id !== null,
    cashier: cashier_id && cashier_name ? { id: cashier_id, name: cashier_name } : null,
    by: cashier_name ?? movement.username,
  };
}
