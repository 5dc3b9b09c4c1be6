import type { GatedFeature, Role } from '@bingo-hall/shared/access';
import type { Db } from '../db/tables';
import { randomHex, sha256Hex } from './secrets';

const SESSION_LIFE_MS = 30 * 24 * 60 * 60 * 1000;
const GATE_LIFE_MS = 15 * 60 * 1000;

export interface Gate {
  readonly feature: GatedFeature;
  readonly jackpotHoldGameId: string | null;
}

export interface Actor {
  readonly id: string;
  readonly username: string;
  readonly role: Role;
  readonly tokenHash: string;
  readonly gate: Gate | undefined;
}

export async function issueToken(
  db: Db,
  accountId: string,
  now: Date,
  gate?: Gate,
): Promise<{ token: string; expiresAt: string }> {
  const token = randomHex();
  const expiresAt = new Date(now.getTime() + (gate ? GATE_LIFE_MS : SESSION_LIFE_MS)).toISOString();
  await db
    .deleteFrom('tokens')
    .where('account_id', '=', accountId)
    .where('expires_at', '<=', now.toISOString())
    .execute();
  await db
    .insertInto('tokens')
    .values({
      hash: sha256Hex(token),
      account_id: accountId,
      feature: gate?.feature,
      jackpot_hold_game_id: gate?.jackpotHoldGameId,
      expires_at: expiresAt,
    })
    .execute();
  return { token, expiresAt };
}

export async function findActor(db: Db, token: string, now: Date): Promise<Actor | undefined> {
  const row = await db
    .selectFrom('tokens')
    .innerJoin('accounts', 'accounts.id', 'tokens.account_id')
    .select(['id', 'username', 'role', 'hash', 'feature', 'jackpot_hold_game_id'])
    .where('hash', '=', sha256Hex(token))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
  if (!row) return undefined;

  const { id, username, role, hash, feature } = row;
  const gate = feature ? { feature, jackpotHoldGameId: row.jackpot_hold_game_id } : undefined;
  return { id, username, role, tokenHash: hash, gate };
}

export async function revokeToken(db: Db, tokenHash: string): Promise<void> {
  await db.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
}

export async function revokeAllTokens(db: Db, accountId: string): Promise<void> {
  await db.deleteFrom('tokens').where('account_id', '=', accountId).execute();
}

export async function revokeOtherGates(
  db: Db,
  actor: Actor,
  features: readonly GatedFeature[],
): Promise<void> {
  await db
    .deleteFrom('tokens')
    .where('account_id', '=', actor.id)
    .where('feature', 'in', features)
    .where('hash', '<>', actor.tokenHash)
    .execute();
}
