import { refusal } from '@bingo-hall/shared/refusals';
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
  async reportInspection(context) {
    await noteInspection(context, context.body.detectionMethod);
    return { message: 'Noted' };
  },

  async inspectAttempts(context) {
    const rows = context.db
      .selectFrom('inspect_attempts')
      .innerJoin('accounts', 'accounts.id', 'hall_id')
      .selectAll('inspect_attempts')
      .select('username')
      .where(await matchesName(context.db, context.query.filter));
    return (await pageByTime(context, 'inspect_attempts', rows, context.query)).map((row) => ({
      ...{ _id: row.id, id: row.id, timestamp: row.created_at, adminUsername: row.username },
      ...{ detectionMethod: row.method, ipAddress: row.address, userAgent: row.user_agent },
    }));
  },

  async auditLog(context) {
    const { filter = {}, range = [0, 999] } = context.query;
    let rows = context.db
      .selectFrom('audit_log')
      .innerJoin('accounts', 'accounts.id', 'subject_id')
      .innerJoin('accounts as actor', 'actor.id', 'actor_id')
      .selectAll('audit_log')
      .select(['accounts.username as subject_name', 'actor.username as actor_name'])
      .where(await matchesName(context.db, filter));
    // Literal, so that the index that leaves game starts out is used.
    if (filter.action !== 'start-game') rows = rows.where(sql<boolean>`action <> 'start-game'`);
    if (filter.action) rows = rows.where('action', '=', filter.action);
    if (filter.actor) rows = rows.where(nameContains('actor', filter.actor));

    return (await pageByTime(context, 'audit_log', rows, { ...context.query, range })).map(
      (row) => ({
        ...{ _id: row.id, id: row.id, createdAt: row.created_at, action: row.action },
        actor: nameOf({ id: row.actor_id, username: row.actor_name }),
        subject: nameOf({ id: row.subject_id, username: row.subject_name }),
        details: JSON.parse(row.details) as Record<string, unknown>,
        ipAddress: row.address,
      }),
    );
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

  liftLockout: (context) =>
    writeOnce(context, { liftLockout: context.params.id }, async (trx) => {
      const lockout = await trx
        .selectFrom('lockouts')
        .selectAll()
        .where('id', '=', context.params.id)
        .executeTakeFirst();
      if (!lockout) throw new Refused(refusal('lockoutNotFound'), 404);
      const lifted = { address: lockout.address, name: lockout.username_key };
      await liftLockouts(trx, lifted);
      await audit(trx, context, 'lift-lockout', lifted);
      return { message: 'Lifted' };
    }),

  networkSettings: ({ db }) => getNetworkSettings(db),

  updateNetworkSettings: (context) =>
    context.db.transaction().execute(async (trx) => {
      await saveSetting(trx, 'network', JSON.stringify(context.body));
      // A logo can be a whole picture.
      const sites = context.body.siteProfiles.map((site) => ({
        ...site,
        logoUrl: site.logoUrl?.slice(0, 200),
      }));
      await audit(trx, context, 'change-network-settings', {
        ...context.body,
        siteProfiles: sites,
      });
      return context.body;
    }),
} satisfies Partial<Routes>;
