import {
  GATE_LIFE_MS,
  isPersonRole,
  type GatedFeature,
  type Role,
} from '@bingo-hall/shared/access';
import { compiledOnce } from '../../db/compiled';
import type { AccountRow, Db, HallRow } from '../../db/tables';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { hallsOfPerson } from '../accounts/people';
import { RUNNING_MINUTES } from '../clock/running-time';
import { latestEnd } from '../clock/spans';
import { isBeforeThisProgram } from '../clock/wrong-clock';
import { actsAsOwner, type Actor, type Gate, type HallAccess } from '../context/actor';
import type { RequestContext } from '../context/context';

const HOUR_MS = 60 * 60 * 1000;

/** A hall stays signed in for a month. Roles that can move credit get only one working day. */
const SESSION_LIFE_MS: Record<Role, number> = {
  operator: 30 * 24 * HOUR_MS,
  owner: 14 * 24 * HOUR_MS,
  accountant: 14 * 24 * HOUR_MS,
  reseller: 12 * HOUR_MS,
  super: 12 * HOUR_MS,
};

const MANAGED_HALLS: Record<Role, HallAccess['managed']> = {
  operator: 'none',
  owner: 'none',
  accountant: 'none',
  reseller: 'by-prefix',
  super: 'all',
};

/** What a request needs to know of a hall before its route is run. */
export interface HallState {
  readonly id: string;
  readonly isBlocked: boolean;
  /** What counts against its storage allowance. */
  readonly storedBytes: number;
  readonly hasRoom: boolean;
}

/** What a token stands for: who acts, and the halls that a request of theirs can be about. */
export interface SignIn {
  readonly actor: Actor;
  readonly halls: readonly HallState[];
  /** Its cashier has been signed out, and may only finish the games up to this number. */
  readonly finishesUpTo: number | undefined;
}

function lifeOf(role: Role, gate: Gate | undefined): number {
  return gate ? GATE_LIFE_MS : SESSION_LIFE_MS[role];
}

export async function issueToken(
  db: Db,
  { now, random }: Pick<RequestContext, 'now' | 'random'>,
  { id: accountId, role }: Pick<AccountRow, 'id' | 'role'>,
  { gate, cashierId }: { gate?: Gate; cashierId?: string } = {},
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
      cashier_id: cashierId,
      expires_at: expiresAt,
      running_minute: RUNNING_MINUTES,
    })
    .execute();
  return { token, expiresAt };
}

const selectSignIn = compiledOnce((db, token: { hash: string; now: string }) =>
  db
    .selectFrom('tokens')
    .innerJoin('accounts', 'accounts.id', 'tokens.account_id')
    .leftJoin('halls', 'halls.account_id', 'accounts.id')
    .leftJoin('staff', 'staff.id', 'tokens.cashier_id')
    .select(['accounts.id', 'username', 'role', 'blocked_by', 'stored_bytes', 'requires_cashier'])
    .select(['hash', 'feature', 'tokens.jackpot_hold_game_id', 'expires_at'])
    .select(['cashier_id', 'staff.name as cashier_name', 'finishes_up_to', 'room_code'])
    .where('hash', '=', token.hash)
    .where('expires_at', '>', token.now),
);

export async function findSignIn(db: Db, token: string, now: Date): Promise<SignIn | undefined> {
  const [row] = await selectSignIn(db, { hash: sha256Hex(token), now: now.toISOString() });
  if (!row) return undefined;

  const { id, username, role, hash, feature, cashier_id: cashierId } = row;
  const gate = feature ? { feature, jackpotHoldGameId: row.jackpot_hold_game_id } : undefined;
  // A power cut that resets the clock must not sign the cashier out in the middle of a game.
  const isExcused = role === 'operator' && !gate && isBeforeThisProgram(now);
  if (row.expires_at > latestEnd(now, lifeOf(role, gate)) && !isExcused) return undefined;

  const halls = isPersonRole(role) ? await hallsOfPerson(db, id) : [row];
  const actor: Actor = {
    person: { id, username },
    role,
    halls: { ownIds: halls.map((hall) => hall.id), managed: MANAGED_HALLS[role] },
    isBlocked: row.blocked_by !== null,
    tokenHash: hash,
    gate,
    cashier: cashierId ? { id: cashierId, name: row.cashier_name ?? '' } : undefined,
    isHeldToTill: row.requires_cashier === 1 && !actsAsOwner({ role, gate }),
  };
  return {
    actor,
    halls: halls.map((hall) => ({
      id: hall.id,
      isBlocked: hall.blocked_by !== null,
      storedBytes: hall.stored_bytes ?? 0,
      hasRoom: hall.room_code !== null,
    })),
    finishesUpTo: row.finishes_up_to ?? undefined,
  };
}

export async function isTokenLive(db: Db, { tokenHash }: Actor): Promise<boolean> {
  const token = await db
    .selectFrom('tokens')
    .select('hash')
    .where('hash', '=', tokenHash)
    .where('finishes_up_to', 'is', null)
    .executeTakeFirst();
  return token !== undefined;
}

/**
 * Signs a cashier out everywhere, or with `tokenHash` on one device. The tokens stay, so that a
 * game in play can be finished.
 */
export async function signOutCashier(
  db: Db,
  hall: HallRow,
  cashierId: string,
  tokenHash?: string,
): Promise<void> {
  await db
    .updateTable('tokens')
    .set({ finishes_up_to: hall.games_started })
    .where('account_id', '=', hall.account_id)
    .where('cashier_id', '=', cashierId)
    .where('finishes_up_to', 'is', null)
    .$if(tokenHash !== undefined, (tokens) => tokens.where('hash', '=', tokenHash ?? ''))
    .execute();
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
