import { usernameKey } from '@bingo-hall/shared/access';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import type { Routes } from '../http/call';
import { Refused } from '../http/refused';
import { findAccountByName, getAccount, noteLogin } from '../operators/accounts';
import { getHall } from '../operators/halls';
import { issueBonusTicket, redeemBonusTicket } from './bonus-tickets';
import { matchesSecret } from './secrets';
import { issueToken, revokeToken } from './tokens';

export const authRoutes = {
  async login({ db, now, body }) {
    const account = await findAccountByName(db, body.username);
    const isMatch = await matchesSecret(body.password, account?.password_hash);
    if (!account || !isMatch) throw new Refused(refusal('wrongCredentials'), 401);

    const { token } = await db.transaction().execute(async (trx) => {
      await noteLogin(trx, account.id, now);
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
    const account = await getAccount(db, actor.id);
    const isMatch = await matchesSecret(body.passcode, account.owner_passcode_hash);
    if (!isMatch || usernameKey(body.username) !== account.username_key) {
      throw new Refused(refusal('wrongPasscode'), 401);
    }

    const { feature } = body;
    return db.transaction().execute(async (trx) => {
      const jackpotHoldGameId = (await getHall(trx, actor.id)).jackpot_hold_game_id;
      await audit(trx, call, 'pass-gate', { feature });
      return issueToken(trx, actor.id, now, { feature, jackpotHoldGameId });
    });
  },

  async issueBonusTicket({ db, actor, now }) {
    return { ticket: await issueBonusTicket(db, actor.id, now) };
  },

  async redeemBonusTicket({ db, now, body }) {
    const { id, username } = await getAccount(db, await redeemBonusTicket(db, body.ticket, now));
    return { adminId: id, username };
  },
} satisfies Partial<Routes>;
