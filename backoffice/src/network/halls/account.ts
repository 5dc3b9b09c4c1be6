import type { HallOnWire } from '@bingo-hall/shared/contract';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { IS_SUPER } from '../desk';

/** A hall, a reseller or the super-admin, on one deployment. */
export type Account = Located<HallOnWire>;
export type NamedAccount = Pick<Account, '_id' | 'username' | 'deployment'>;

export interface AccountProps {
  readonly account: Account;
}

/** Only the super-admin can lift a block of its own. */
export function isBlockedFromAbove({ blockedBy }: Account): boolean {
  return blockedBy === 'super' && !IS_SUPER;
}

/** Where an action on the account goes. */
export function aimedAt({
  _id,
  deployment,
}: NamedAccount): Pick<Account, 'deployment'> & { params: { adminId: string } } {
  return { deployment, params: { adminId: _id } };
}

/** Both deployments may have an account of the same name. */
export function useFullName(): (account: Omit<NamedAccount, '_id'>) => string {
  const common = useText(COMMON);
  return ({ username, deployment }) => `${username} (${common.deployment(deployment)})`;
}
