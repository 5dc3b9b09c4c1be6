import { GATED_FEATURES, usernameKey } from '@bingo-hall/shared/access';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import type { Routes } from '../http/call';
import { Refused } from '../http/refused';
import { findAccountByName, getAccount, updateAccount } from '../operators/accounts';
import { getHall } from '../operators/halls';
import { issueBonusTicket, redeemBonusTicket } from './bonus-tickets';
import { matchesPasscode, setPasscode } from './passcodes';
import { hashSecret, matchesSecret } from './secrets';
import { issueToken, revokeAllTokens, revokeOtherGates, revokeToken, type Actor } from './tokens';

function hashNewSecret({ username }: Actor, field: string, secret: string): Promise<string> {
  if (usernameKey(secret) === usernameKey(username))
    throw new Refused(fieldRefusal(field, 'secretIsUsername'));
  return hashSecret(secret);
}

export const authRoutes = {
  async login({ db, now, body }) {
    const account = await findAccountByName(db, body.username);
    const isMatch = await matchesSecret(body.password, account?.password_hash);
    if (!account || !isMatch) throw new Refused(refusal('wrongCredentials'), 401);

    const { token } = await db.transaction().execute(async (trx) => {
      await updateAccount(trx, account.id, { last_login_at: now.toISOString() });
      return issueToken(trx, account.id, now);
    });
    return { token, username: account.username, adminId: account.id, role: account.role };
  },

  async logout({ db, actor }) {
    await revokeToken(db, actor.tokenHash);
    return { message: 'Signed out' };
  },

  validateToken: () => ({ valid: true }),

  async gate(call) {
    const { db, actor, now, body } = call;
    const isMatch = await matchesPasscode(db, actor.id, body.feature, body.passcode);
    if (!isMatch || usernameKey(body.username) !== usernameKey(actor.username)) {
      throw new Refused(refusal('wrongPasscode'), 401);
    }

    const { feature } = body;
    return db.transaction().execute(async (trx) => {
      const jackpotHoldGameId = (await getHall(trx, actor.id)).jackpot_hold_game_id;
      await audit(trx, call, 'pass-gate', { feature });
      return issueToken(trx, actor.id, now, { feature, jackpotHoldGameId });
    });
  },

  async changePasscode(call) {
    const { db, actor, body } = call;
    const features = body.feature ? [body.feature] : GATED_FEATURES;
    const hash = await hashNewSecret(actor, 'newPasscode', body.newPasscode);
    await db.transaction().execute(async (trx) => {
      await setPasscode(trx, actor.id, features, hash);
      await revokeOtherGates(trx, actor, features);
      await audit(trx, call, 'change-passcode', { features });
    });
    return { message: 'Passcode changed successfully' };
  },

  async changeOwnPassword(call) {
    const { db, actor, body } = call;
    const hash = await hashNewSecret(actor, 'newPassword', body.newPassword);
    await db.transaction().execute(async (trx) => {
      await updateAccount(trx, actor.id, { password_hash: hash });
      await revokeAllTokens(trx, actor.id);
      await audit(trx, call, 'change-password', {});
    });
    return { message: 'Password changed successfully' };
  },

  async issueBonusTicket({ db, actor, now }) {
    return { ticket: await issueBonusTicket(db, actor.id, now) };
  },

  async redeemBonusTicket({ db, now, body }) {
    const { id, username } = await getAccount(db, await redeemBonusTicket(db, body.ticket, now));
    return { adminId: id, username };
  },
} satisfies Partial<Routes>;
