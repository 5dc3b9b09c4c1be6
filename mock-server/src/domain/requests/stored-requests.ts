import { belongsToHall } from '@bingo-hall/shared/access';
import { VOID_REQUESTS_LISTED, type RequestOnWire } from '@bingo-hall/shared/contract';
import { toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import type { SelectQueryBuilder } from 'kysely';
import { compiledOnce } from '../../db/compiled';
import type { RequestRow } from '../../db/network-tables';
import type { Db, Tables, Trx } from '../../db/tables';
import { countOf } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';
import { getAccount, nameOf } from '../accounts/accounts';
import type { Actor } from '../context/actor';
import type { RequestContext } from '../context/context';
import { isReversed } from '../credit/credit';
import { furthestCall, readRecord } from '../games/record';
import { getGame, payoutOf, readJson } from '../games/stored-game';
import { isOwnOrManagedBy } from '../halls/hall-access';
import { namerFor } from '../staff/cashiers';

export type Row = RequestRow & { username: string };

/** Open requests are limited, so that one hall cannot crowd the others off the reseller's list. */
const MAX_WAITING = { credit: 3, void: 20 };

type RequestQuery = SelectQueryBuilder<Tables, 'requests' | 'accounts', Row>;

function requestsWithUsername(db: Db): RequestQuery {
  return db
    .selectFrom('requests')
    .innerJoin('accounts', 'accounts.id', 'requests.hall_id')
    .selectAll('requests')
    .select('username');
}

export function visibleRequests(db: Db, actor: Actor): RequestQuery {
  return requestsWithUsername(db).where(isOwnOrManagedBy(actor));
}

export async function getRequest(db: Db, actor: Actor, id: string): Promise<Row> {
  const row = await visibleRequests(db, actor).where('requests.id', '=', id).executeTakeFirst();
  if (!row) throw new Refused(refusal('requestNotFound'), 404);
  return row;
}

export async function refuseIfTooManyWait(
  db: Db,
  hallId: string,
  kind: RequestRow['kind'],
): Promise<void> {
  const waiting = db
    .selectFrom('requests')
    .where('hall_id', '=', hallId)
    .where('kind', '=', kind)
    .where('status', '=', 'open');
  if ((await countOf(waiting)) >= MAX_WAITING[kind]) {
    throw new Refused(refusal('tooManyRequests', MAX_WAITING[kind]));
  }
}

export async function addRequest(
  trx: Trx,
  { actor, hallId, now, random }: RequestContext,
  asked: Pick<RequestRow, 'kind' | 'amount'> & Partial<RequestRow>,
): Promise<Row> {
  const row = await trx
    .insertInto('requests')
    .values({
      ...{ id: random.id(), hall_id: hallId, status: 'open', created_at: now.toISOString() },
      ...{ reference: '', reason: '', answer: '', cashier_id: actor.cashier?.id },
      ...asked,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...row, username: (await getAccount(trx, hallId)).username };
}

async function gameOnWire(db: Db, actor: Actor, gameId: string): Promise<RequestOnWire['game']> {
  const game = await getGame(db, gameId);
  const named = { gameId, gameNumber: game.number, gameType: game.kind, status: game.status };
  if (belongsToHall(actor.role)) return named;
  const draw = {
    calls: furthestCall(await readRecord(db, game)),
    winningCalls: game.winning_calls,
    winningCard: game.winning_card,
    houseWin: game.house_win === 1,
    winnerCards: readJson(game, 'winners').map(({ card }) => card),
    payoutToWinner: toBirr(payoutOf(game)),
  };
  return { ...named, draw };
}

export async function requestOnWire(db: Db, actor: Actor, row: Row): Promise<RequestOnWire> {
  const { id, kind, status, reference, reason, answer } = row;
  return {
    ...{ _id: id, id, kind, status, reference, reason, answer },
    createdAt: row.created_at,
    admin: nameOf({ id: row.hall_id, username: row.username }),
    cashier: (await namerFor(db, [row]))(row.cashier_id),
    amount: toBirr(row.amount),
    paymentMethod: row.payment_method,
    game: row.game_id ? await gameOnWire(db, actor, row.game_id) : null,
    answeredAt: row.answered_at,
    answeredBy: row.answered_by && (await getAccount(db, row.answered_by)).username,
    transactionId: row.transaction_id,
    isReversed: row.transaction_id !== null && (await isReversed(db, row.transaction_id)),
  };
}

const selectVoidRequests = compiledOnce((db, { hallId }: { hallId: string }) =>
  requestsWithUsername(db)
    .where('requests.hall_id', '=', hallId)
    .where('requests.kind', '=', 'void')
    .orderBy('requests.created_at', 'desc')
    .orderBy('requests.id', 'desc')
    .limit(VOID_REQUESTS_LISTED),
);

/** Newest first. */
export async function latestVoidRequests(
  db: Db,
  actor: Actor,
  hallId: string,
): Promise<RequestOnWire[]> {
  const rows = await selectVoidRequests(db, { hallId });
  return Promise.all(rows.map((row) => requestOnWire(db, actor, row)));
}
