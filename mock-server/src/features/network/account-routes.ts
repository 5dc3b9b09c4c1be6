import { GATED_FEATURES } from '@bingo-hall/shared/access';
import { rateFromFraction, rateToFraction } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { flag, type AccountRow, type Trx } from '../../db/tables';
import { updateAccount } from '../../domain/accounts/accounts';
import { audit } from '../../domain/audit/audit';
import { changePasscode, changePassword } from '../../domain/auth/change-secrets';
import { confirmReset } from '../../domain/auth/confirm';
import type { RequestContext, Routes } from '../../domain/context/context';
import {
  findAccountWhere,
  getManaged,
  getOwnOrManaged,
  IS_PERSON,
} from '../../domain/halls/hall-access';
import { getHall, lockHall, updateHall } from '../../domain/halls/halls';
import { readableSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { confirmPrefixes, setPrefixes } from './prefixes';
import { register } from './register';

/** Changes the account that the path names, which is never the super-admin's. */
function changeAccount(
  context: RequestContext & { params: { adminId: string } },
  change: (trx: Trx, account: AccountRow) => Promise<unknown>,
): Promise<unknown> {
  return context.db.transaction().execute(async (trx) => {
    const { id, role } = await getManaged(trx, context.actor, context.params.adminId);
    if (role === 'super') throw new Refused(refusal('notForSuper'));
    await lockHall(trx, id);
    return change(trx, await getManaged(trx, context.actor, id));
  });
}

export const accountRoutes = {
  register,

  async block(context) {
    await changeAccount(context, async (trx, { id, blocked_by }) => {
      if (blocked_by === 'super' || blocked_by === context.actor.role) return;
      await updateAccount(trx, id, { blocked_by: context.actor.role });
      await audit(trx, context, 'block', {}, id);
    });
    return { message: 'Admin blocked' };
  },

  async unblock(context) {
    await changeAccount(context, async (trx, { id, blocked_by }) => {
      if (blocked_by === null) return;
      if (blocked_by === 'super' && context.actor.role !== 'super') {
        throw new Refused(refusal('blockedBySuper'), 403);
      }
      await updateAccount(trx, id, { blocked_by: null });
      await audit(trx, context, 'unblock', {}, id);
    });
    return { message: 'Admin unblocked' };
  },

  async setCommission(context) {
    const { commissionRate } = context.body;
    await changeAccount(context, async (trx, { id, role }) => {
      if (role !== 'operator') throw new Refused(refusal('onlyForHalls'));
      const previousCommissionRate = rateToFraction((await getHall(trx, id)).commission_rate);
      await updateHall(trx, id, { commission_rate: rateFromFraction(commissionRate) });
      await audit(
        trx,
        context,
        'change-commission',
        { previousCommissionRate, commissionRate },
        id,
      );
    });
    return { message: 'Commission rate updated', commissionRate };
  },

  async setFlags(context) {
    const { isTest, isRetired } = context.body;
    await changeAccount(context, async (trx, { id }) => {
      await updateAccount(trx, id, { is_test: flag(isTest), is_retired: flag(isRetired) });
      await audit(trx, context, 'change-flags', context.body, id);
    });
    return { message: 'Flags updated' };
  },

  async setPrefixes(context) {
    const { prefixes, masterKey } = context.body;
    const change = await confirmPrefixes(context, prefixes, masterKey);
    await changeAccount(context, async (trx, { id, role }) => {
      if (role !== 'reseller') throw new Refused(refusal('onlyForResellers'));
      await setPrefixes(trx, id, change);
      await audit(trx, context, 'change-prefixes', { prefixes }, id);
    });
    return { message: 'Prefixes updated' };
  },

  async resetPassword(context) {
    const { db, actor, body } = context;
    // A person may have halls of several resellers, so only the super-admin resets their password.
    const person = actor.role === 'super' && (await findAccountWhere(db, body.adminId, IS_PERSON));
    const account = person || (await getOwnOrManaged(db, actor, body.adminId));
    await confirmReset(context, context.body);
    await changePassword(context, account, context.body.newPassword);
    return { message: 'Password changed successfully' };
  },

  async resetPasscode(context) {
    const account = await getManaged(context.db, context.actor, context.params.adminId);
    if (account.role === 'reseller') throw new Refused(refusal('onlyForHalls'));
    await confirmReset(context, context.body);
    const ownerPasscode = context.body.newPasscode ?? readableSecret();
    await changePasscode(context, account, GATED_FEATURES, ownerPasscode);
    return {
      message: 'Passcode changed successfully',
      ...(!context.body.newPasscode && { ownerPasscode }),
    };
  },
} satisfies Partial<Routes>;
