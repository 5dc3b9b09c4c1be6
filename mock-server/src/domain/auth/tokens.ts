import { GATE_LIFE_MS, type GatedFeature, type Role } from '@bingo-hall/shared/access';
import { compiledOnce } from '../../db/compiled';
import type { AccountRow, Db } from '../../db/tables';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { RUNNING_MINUTES } from '../clock/running-time';
import { latestEnd } from '../clock/spans';
import { isBeforeThisProgram } from '../clock/wrong-clock';
import type { Actor, Gate, HallAccess } from '../context/actor';
import type { RequestContext } from '../context/context';

const HOUR_MS = 60 * 60 * 1000;

/** A hall stays signed in for a month. Roles that can move credit get only one working day. */
const SESSION_LIFE_MS: Record<Role, number> = {
  operator: 30 * 24 * HOUR_MS,
  reseller: 12 * HOUR_MS,
  super: 12 * HOUR_MS,
};

const MANAGED_HALLS: Record<Role, HallAccess['managed']> = {
  operator: 'none',
  reseller: 'by-prefix',
  super: 'all',
};

/** What a token stands for: who acts, and the hall that the request is about. */
export interface Session {
  readonly actor: Actor;
  readonly hallId: string;
  /** What counts against that hall's storage allowance. */
  readonly storedBytes: number;
}

function lifeOf(role: Role, gate: Gate | undefined): number {
  return gate ? GATE_LIFE_MS : SESSION_LIFE_MS[role];
}

export async function issueToken(
  db: Db,
  { now, random }: Pick<RequestContext, 'now' | 'random'>,
  { id: accountId, role }: Pick<AccountRow, 'id' | 'role'>,
  gate?: Gate,
): Promise<{ token: string; expiresAt: string }> {
  const token = random.hex();
  const expiresAt = new Date(now.getTime() + lifeOf(role, gate)).toISOString();
  await db
    .insertInto('tokens')
    .values({
      hash: sha256Hex(token),
      account_id: accountId,
      feature: gate?.feature,
      jackpot_hold_game_id: gate?.jackpotHoldGameId,
      expires_at: expiresAt,
      running_minute: RUNNING_MINUTES,
    })
    .execute();
  return { token, expiresAt };
}

const selectSession = compiledOnce((db, token: { hash: string; now: string }) =>
  db
    .selectFrom('tokens')
    .innerJoin('accounts', 'accounts.id', 'tokens.account_id')
    .innerJoin('halls', 'halls.account_id', 'accounts.id')
    .select(['id', 'username', 'role', 'blocked_by', 'halls.account_id as hall_id', 'stored_bytes'])
    .select(['hash', 'feature', 'tokens.jackpot_hold_game_id', 'expires_at'])
    .where('hash', '=', token.hash)
    .where('expires_at', '>', token.now),
);

export async function findSession(db: Db, token: string, now: Date): Promise<Session | undefined> {
  const [row] = await selectSession(db, { hash: sha256Hex(token), now: now.toISOString() });
  if (!row) return undefined;

  const { id, username, role, hash, feature } = row;
  const gate = feature ? { feature, jackpotHoldGameId: row.jackpot_hold_game_id } : undefined;
  // A power cut that resets the clock must not sign the cashier out in the middle of a game.
  const isExcused = role === 'operator' && !gate && isBeforeThisProgram(now);
  if (row.expires_at > latestEnd(now, lifeOf(role, gate)) && !isExcused) return undefined;
  const actor: Actor = {
    person: { id, username },
    role,
    halls: { ownIds: [row.hall_id], managed: MANAGED_HALLS[role] },
    isBlocked: row.blocked_by !== null,
    tokenHash: hash,
    gate,
  };
  return { actor, hallId: row.hall_id, storedBytes: row.stored_bytes };
}

export async function isTokenLive(db: Db, { tokenHash }: Actor): Promise<boolean> {
  return (
    (await db.selectFrom('tokens').select('hash').where('hash', '=', tokenHash).execute()).length >
    0
  );
}

export async function revokeToken(db: Db, tokenHash: string): Promise<void> {
  await db.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
}

export async function revokeAllTokens(db: Db, accountId: string): Promise<void> {
  await db.deleteFrom('tokens').where('account_id', '=', accountId).execute();
}

export async function revokeGates(
  db: Db,
  accountId: string,
  features: readonly GatedFeature[],
  sparedTokenHash = '',
): Promise<void> {
  await db
    .deleteFrom('tokens')
    .where('account_id', '=', accountId)
    .where('feature', 'in', features)
    .where('hash', '<>', sparedTokenHash)
    .execute();
}
