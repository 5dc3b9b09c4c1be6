import { sql } from 'kysely';
import { nameOf } from '../../domain/accounts/accounts';
import { audit } from '../../domain/audit/audit';
import { noteInspection } from '../../domain/audit/inspections';
import { isLockoutInForce, liftLockouts } from '../../domain/auth/throttle';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { matchesName, nameContains } from '../../domain/halls/hall-access';
import { getNetworkSettings, saveSetting } from '../../domain/settings/settings';
import { pageByTime } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';

export const oversightRoutes = {
  async reportInspection(call) {
    await noteInspection(call, call.body.detectionMethod);
    return { message: 'Noted' };
  },

  async inspectAttempts(call) {
    const rows = call.db
      .selectFrom('inspect_attempts')
      .innerJoin('accounts', 'accounts.id', 'hall_id')
      .selectAll('inspect_attempts')
      .select('username')
      .where(await matchesName(call.db, call.query.filter));
    return (await pageByTime(call, 'inspect_attempts', rows, call.query)).map((row) => ({
      ...{ _id: row.id, id: row.id, timestamp: row.created_at, adminUsername: row.username },
      ...{ detectionMethod: row.method, ipAddress: row.address, userAgent: row.user_agent },
    }));
  },

  async auditLog(call) {
    const { filter = {}, range = [0, 999] } = call.query;
    let rows = call.db
      .selectFrom('audit_log')
      .innerJoin('accounts', 'accounts.id', 'subject_id')
      .innerJoin('accounts as actor', 'actor.id', 'actor_id')
      .selectAll('audit_log')
      .select(['accounts.username as subject_name', 'actor.username as actor_name'])
      .where(await matchesName(call.db, filter));
    // Literal, so that the index that leaves game starts out is used.
    if (filter.action !== 'start-game') rows = rows.where(sql<boolean>`action <> 'start-game'`);
    if (filter.action) rows = rows.where('action', '=', filter.action);
    if (filter.actor) rows = rows.where(nameContains('actor', filter.actor));

    return (await pageByTime(call, 'audit_log', rows, { ...call.query, range })).map((row) => ({
      ...{ _id: row.id, id: row.id, createdAt: row.created_at, action: row.action },
      actor: nameOf({ id: row.actor_id, username: row.actor_name }),
      subject: nameOf({ id: row.subject_id, username: row.subject_name }),
      details: JSON.parse(row.details) as Record<string, unknown>,
      ipAddress: row.address,
    }));
  },

  async lockouts({ db, now }) {
    const rows = await db
      .selectFrom('lockouts')
      .selectAll()
      .where(isLockoutInForce(now))
      .orderBy('until', 'desc')
      .execute();
    return rows.map(({ id, address, username_key, until }) => ({
      _id: id,
      id,
      ipAddress: address,
      username: username_key || null,
      until,
    }));
  },

  liftLockout: (call) =>
    writeOnce(call, { liftLockout: call.params.id }, async (trx) => {
      const lockout = await trx
        .selectFrom('lockouts')
        .selectAll()
        .where('id', '=', call.params.id)
        .executeTakeFirst();
      if (!lockout) throw new Refused('Lockout not found', 404);
      const lifted = { address: lockout.address, name: lockout.username_key };
      await liftLockouts(trx, lifted);
      await audit(trx, call, 'lift-lockout', lifted);
      return { message: 'Lifted' };
    }),

  networkSettings: ({ db }) => getNetworkSettings(db),

  updateNetworkSettings: (call) =>
    call.db.transaction().execute(async (trx) => {
      await saveSetting(trx, 'network', JSON.stringify(call.body));
      // A logo can be a whole picture.
      const sites = call.body.siteProfiles.map((site) => ({
        ...site,
        logoUrl: site.logoUrl?.slice(0, 200),
      }));
      await audit(trx, call, 'change-network-settings', { ...call.body, siteProfiles: sites });
      return call.body;
    }),
} satisfies Partial<Routes>;
