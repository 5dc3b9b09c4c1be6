import { GATED_FEATURES } from '@bingo-hall/shared/access';
import { rateFromFraction, rateToFraction } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { flag, type AccountRow, type Trx } from '../../db/tables';
import { updateAccount } from '../../domain/accounts/accounts';
import { audit } from '../../domain/audit/audit';
import { changePasscode, changePassword } from '../../domain/auth/change-secrets';
import { confirmReset } from '../../domain/auth/confirm';
import type { Call, Routes } from '../../domain/context/context';
import { getManaged, getOwnOrManaged } from '../../domain/halls/hall-access';
import { getHall, lockHall, updateHall } from '../../domain/halls/halls';
import { readableSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { confirmPrefixes, setPrefixes } from './prefixes';
import { register } from './register';

/** Changes the account that the path names, which is never the super-admin's. */
function changeAccount(
  call: Call & { params: { adminId: string } },
  change: (trx: Trx, account: AccountRow) => Promise<unknown>,
): Promise<unknown> {
  return call.db.transaction().execute(async (trx) => {
    const { id, role } = await getManaged(trx, call.actor, call.params.adminId);
    if (role === 'super') throw new Refused(refusal('notForSuper'));
    await lockHall(trx, id);
    return change(trx, await getManaged(trx, call.actor, id));
  });
}

export const accountRoutes = {
  register,

  async block(call) {
    await changeAccount(call, async (trx, { id, blocked_by }) => {
      if (blocked_by === 'super' || blocked_by === call.actor.role) return;
      await updateAccount(trx, id, { blocked_by: call.actor.role });
      await audit(trx, call, 'block', {}, id);
    });
    return { message: 'Admin blocked' };
  },

  async unblock(call) {
    await changeAccount(call, async (trx, { id, blocked_by }) => {
      if (blocked_by === null) return;
      if (blocked_by === 'super' && call.actor.role !== 'super') {
        throw new Refused(refusal('blockedBySuper'), 403);
      }
      await updateAccount(trx, id, { blocked_by: null });
      await audit(trx, call, 'unblock', {}, id);
    });
    return { message: 'Admin unblocked' };
  },

  async setCommission(call) {
    const { commissionRate } = call.body;
    await changeAccount(call, async (trx, { id, role }) => {
      if (role !== 'operator') throw new Refused(refusal('onlyForHalls'));
      const previousCommissionRate = rateToFraction((await getHall(trx, id)).commission_rate);
      await updateHall(trx, id, { commission_rate: rateFromFraction(commissionRate) });
      await audit(trx, call, 'change-commission', { previousCommissionRate, commissionRate }, id);
    });
    return { message: 'Commission rate updated', commissionRate };
  },

  async setFlags(call) {
    const { isTest, isRetired } = call.body;
    await changeAccount(call, async (trx, { id }) => {
      await updateAccount(trx, id, { is_test: flag(isTest), is_retired: flag(isRetired) });
      await audit(trx, call, 'change-flags', call.body, id);
    });
    return { message: 'Flags updated' };
  },

  async setPrefixes(call) {
    const { prefixes, masterKey } = call.body;
    const change = await confirmPrefixes(call, prefixes, masterKey);
    await changeAccount(call, async (trx, { id, role }) => {
      if (role !== 'reseller') throw new Refused(refusal('onlyForResellers'));
      await setPrefixes(trx, id, change);
      await audit(trx, call, 'change-prefixes', { prefixes }, id);
    });
    return { message: 'Prefixes updated' };
  },

  async resetPassword(call) {
    const account = await getOwnOrManaged(call.db, call.actor, call.body.adminId);
    await confirmReset(call, call.body);
    await changePassword(call, account, call.body.newPassword);
    return { message: 'Password changed successfully' };
  },

  async resetPasscode(call) {
    const account = await getManaged(call.db, call.actor, call.params.adminId);
    if (account.role === 'reseller') throw new Refused(refusal('onlyForHalls'));
    await confirmReset(call, call.body);
    const ownerPasscode = call.body.newPasscode ?? readableSecret();
    await changePasscode(call, account, GATED_FEATURES, ownerPasscode);
    return {
      message: 'Passcode changed successfully',
      ...(!call.body.newPasscode && { ownerPasscode }),
    };
  },
} satisfies Partial<Routes>;
