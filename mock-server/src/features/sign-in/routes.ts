import { GATED_FEATURES, isPersonRole, isSameUsername } from '@bingo-hall/shared/access';
import { refusal } from '@bingo-hall/shared/refusals';
import { findAccountByName, getAccount, nameOf } from '../../domain/accounts/accounts';
import { passcodeHashOf } from '../../domain/accounts/passcodes';
import { hallsOfPerson } from '../../domain/accounts/people';
import { audit } from '../../domain/audit/audit';
import { changePasscode, changePassword } from '../../domain/auth/change-secrets';
import { throttled } from '../../domain/auth/throttle';
import {
  isTokenLive,
  issueToken,
  revokeGates,
  revokeToken,
  signOutCashier,
} from '../../domain/auth/tokens';
import type { RequestContext, Routes } from '../../domain/context/context';
import { getHall, lockHall } from '../../domain/halls/halls';
import { totalOf } from '../../domain/totals/daily-totals';
import { matchesSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { issueBonusTicket, redeemBonusTicket } from './bonus-tickets';

/** The super-admin needs no gate elsewhere, but its bare token must not be able to change its secrets. */
function refuseWithoutGate({ actor }: RequestContext): void {
  if (actor.role === 'owner' || actor.gate?.feature === 'settings') return;
  throw new Refused(refusal('gateNeeded'), 403);
}

export const authRoutes = {
  async login(context) {
    const { db, now, body } = context;
    const account = await findAccountByName(db, body.username);
    const isMatch = await throttled(context, body.username, () =>
      matchesSecret(body.password, account?.password_hash),
    );
    const wrong = new Refused(refusal('wrongCredentials'), 401);
    if (!account || !isMatch) throw wrong;
    const { id, username, role } = account;
    if (
      account.blocked_by &&
      (await totalOf(db, { hallId: id }, ['open_games'])).open_games === 0
    ) {
      throw new Refused(refusal('accountBlocked'), 403);
    }

    const { token } = await db.transaction().execute(async (trx) => {
      // The password may have been changed while the old one was being checked.
      const { numUpdatedRows } = await trx
        .updateTable('accounts')
        .set({ last_login_at: now.toISOString() })
        .where('id', '=', id)
        .where('password_hash', '=', account.password_hash)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw wrong;
      return issueToken(trx, context, account);
    });
    const halls = isPersonRole(role) ? (await hallsOfPerson(db, id)).map(nameOf) : undefined;
    return { token, username, adminId: id, role, halls };
  },

  async logout({ db, actor, hallId }) {
    const { cashier, tokenHash } = actor;
    if (cashier) await signOutCashier(db, await getHall(db, hallId), cashier.id, tokenHash);
    else await revokeToken(db, tokenHash);
    await revokeGates(db, actor.person.id, GATED_FEATURES);
    return { message: 'Signed out' };
  },

  validateToken: () => ({ valid: true }),

  async gate(context) {
    const { db, actor, hallId } = context;
    const { feature, username, passcode } = context.body;
    const hash = await passcodeHashOf(db, hallId, feature);
    const isMatch = await throttled(
      context,
      actor.person.username,
      async () =>
        (await matchesSecret(passcode, hash)) && isSameUsername(username, actor.person.username),
    );
    const wrong = new Refused(refusal('wrongPasscode'), 401);
    if (!isMatch) throw wrong;

    return db.transaction().execute(async (trx) => {
      const jackpotHoldGameId = (await lockHall(trx, hallId)).jackpot_hold_game_id;
      // The password or the passcode may have been changed while this one was being checked.
      if (!(await isTokenLive(trx, actor))) throw new Refused(refusal('notSignedIn'), 401);
      if ((await passcodeHashOf(trx, hallId, feature)) !== hash) throw wrong;
      await audit(trx, context, 'pass-gate', { feature });
      return issueToken(
        trx,
        context,
        { id: actor.person.id, role: actor.role },
        { gate: { feature, jackpotHoldGameId }, cashierId: actor.cashier?.id },
      );
    });
  },

  async changePasscode(context) {
    refuseWithoutGate(context);
    const { feature, newPasscode } = context.body;
    const hall = await getAccount(context.db, context.hallId);
    await changePasscode(context, hall, feature ? [feature] : GATED_FEATURES, newPasscode);
    return { message: 'Passcode changed successfully' };
  },

  async changeOwnPassword(context) {
    refuseWithoutGate(context);
    const hall = await getAccount(context.db, context.hallId);
    await changePassword(context, hall, context.body.newPassword);
    return { message: 'Password changed successfully' };
  },

  async issueBonusTicket(context) {
    return { ticket: await issueBonusTicket(context) };
  },

  async redeemBonusTicket({ db, now, body }) {
    const { id, username } = await getAccount(db, await redeemBonusTicket(db, body.ticket, now));
    return { adminId: id, username };
  },
} satisfies Partial<Routes>;
