import { addisDay } from '@bingo-hall/shared/calendar';
import type { AttentionOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { LOW_CREDIT_DAYS } from '@bingo-hall/shared/network';
import { refusal } from '@bingo-hall/shared/refusals';
import { sql } from 'kysely';
import { nameOf } from '../../domain/accounts/accounts';
import type { Actor } from '../../domain/context/actor';
import type { ContextOf, Routes } from '../../domain/context/context';
import { gameNumberAt } from '../../domain/games/queries';
import {
  managedAccounts,
  isManagedBy,
  matchesFilter,
  matchesName,
} from '../../domain/halls/hall-access';
import { WALLET_BALANCE } from '../../domain/ledger/queries';
import { requestOnWire, visibleRequests } from '../../domain/requests/stored-requests';
import { downToTenths, readCreditPace } from '../../domain/totals/credit-pace';
import { Refused } from '../../plumbing/http/refused';

type AttentionContext = ContextOf<'attention'>;

const MAX_OF_A_SORT = 500;

async function openRequests({ db, actor, query }: AttentionContext): Promise<AttentionOnWire[]> {
  const rows = await visibleRequests(db, actor)
    .where(await matchesName(db, query.filter))
    .where('status', '=', 'open')
    .orderBy('requests.created_at')
    .limit(MAX_OF_A_SORT)
    .execute();
  const requests = await Promise.all(rows.map((row) => requestOnWire(db, actor, row)));
  return requests.map((request) => {
    const { id, createdAt, admin, game } = request;
    const kind = `${request.kind}Request` as const;
    return {
      _id: id,
      id,
      kind,
      createdAt,
      admin,
      request,
      gameId: game?.gameId,
      gameNumber: game?.gameNumber,
    };
  });
}

async function lowCredit(context: AttentionContext): Promise<AttentionOnWire[]> {
  const today = addisDay(context.now);
  const filter = { ...context.query.filter, role: 'operator', group: 'current' } as const;
  const playing = managedAccounts(context)
    .where(await matchesFilter(context.db, filter))
    .where('blocked_by', 'is', null);
  const daysLeftOf = await readCreditPace(context.db, playing.select('id'), today);

  return (await playing.select(['id', 'username', WALLET_BALANCE.as('wallet')]).execute())
    .map((hall) => ({ ...hall, daysLeft: daysLeftOf(hall.id, hall.wallet) ?? Infinity }))
    .filter(({ daysLeft }) => daysLeft <= LOW_CREDIT_DAYS)
    .sort((a, b) => a.daysLeft - b.daysLeft)
    .map((hall) => ({
      ...{ _id: hall.id, id: hall.id, kind: 'lowCredit', admin: nameOf(hall) },
      createdAt: context.now.toISOString(),
      wallet: birr(hall.wallet),
      daysLeft: downToTenths(hall.daysLeft),
    }));
}

const dismisserOf = ({ role }: Actor): 'super' | 'reseller' =>
  role === 'super' ? role : 'reseller';

async function alerts({ db, actor, query }: AttentionContext): Promise<AttentionOnWire[]> {
  const rows = await db
    .selectFrom('alerts')
    .innerJoin('accounts', 'accounts.id', 'alerts.hall_id')
    .selectAll('alerts')
    .select(['username', gameNumberAt('alerts.game_id').as('number')])
    .where(sql<boolean>`dismissed_by <> 'super'`)
    .where('dismissed_by', '<>', dismisserOf(actor))
    .where(isManagedBy(actor))
    .where(await matchesFilter(db, query.filter))
    .orderBy('alerts.created_at', 'desc')
    .limit(MAX_OF_A_SORT)
    .execute();
  return rows.map(({ id, kind, created_at, hall_id, username, game_id, number }) => ({
    ...{ _id: id, id, kind, createdAt: created_at, gameId: game_id, gameNumber: number },
    admin: nameOf({ id: hall_id, username }),
  }));
}

/** One item for a hall, however many there are. */
async function refusedDeliveries({
  db,
  actor,
  query,
}: AttentionContext): Promise<AttentionOnWire[]> {
  const rows = await db
    .selectFrom('refused_deliveries as refused')
    .innerJoin('accounts', 'accounts.id', 'refused.hall_id')
    .select(['hall_id', 'username'])
    .select(({ fn }) => [fn.min('refused.id').as('id'), fn.max('refused.created_at').as('latest')])
    .groupBy(['hall_id', 'username'])
    .where('dismissed_by', 'not in', ['super', dismisserOf(actor)])
    .where(isManagedBy(actor))
    .where(await matchesFilter(db, query.filter))
    .orderBy('latest', 'desc')
    .limit(MAX_OF_A_SORT)
    .execute();
  return rows.map(({ id, latest, hall_id, username }) => ({
    ...{ _id: id, id, kind: 'refusedDelivery', createdAt: latest },
    admin: nameOf({ id: hall_id, username }),
  }));
}

export const attentionRoutes = {
  attention: async (context) => [
    ...(await openRequests(context)),
    ...(await lowCredit(context)),
    ...(await alerts(context)),
    ...(await refusedDeliveries(context)),
  ],

  async dismissAlert(context) {
    const { db, actor, params } = context;
    const by = dismisserOf(actor);
    const hallOfRefused = db
      .selectFrom('refused_deliveries')
      .select('hall_id')
      .where('id', '=', params.id);
    for (const [table, isMeant] of [
      ['alerts', sql<boolean>`id = ${params.id}`],
      ['refused_deliveries', sql<boolean>`hall_id = ${hallOfRefused}`],
    ] as const) {
      const { numUpdatedRows } = await db
        .updateTable(table)
        .set({ dismissed_by: sql`case when dismissed_by = 'super' then 'super' else ${by} end` })
        .where(isMeant)
        .where('hall_id', 'in', managedAccounts(context).select('id'))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0n) return { message: 'Dismissed' };
    }
    throw new Refused(refusal('alertNotFound'), 404);
  },
} satisfies Partial<Routes>;
