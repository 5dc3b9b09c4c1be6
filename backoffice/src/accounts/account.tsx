import type { HallOnWire } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { IS_SUPER, type Located } from '../api';
import { useTranslate } from '../i18n';

/** A hall, a reseller or the super-admin, on one deployment. */
export type Account = Located<HallOnWire>;

export interface AccountProps {
  readonly account: Account;
}

/** Only the super-admin can lift a block of its own. */
export function isBlockedFromAbove({ blockedBy }: Account): boolean {
  return blockedBy === 'super' && !IS_SUPER;
}

/** Where an action on the account goes. */
export function aimedAt({ _id, deployment }: Pick<Account, '_id' | 'deployment'>): {
  deployment: Deployment;
  params: { adminId: string };
} {
  return { deployment, params: { adminId: _id } };
}

export function statesOf({
  isBlocked: blocked,
  isRetired: retired,
  isTest: test,
}: Account): ('blocked' | 'retired' | 'test')[] {
  return (['blocked', 'retired', 'test'] as const).filter(
    (state) => ({ blocked, retired, test })[state],
  );
}

export function StateChips({ account }: AccountProps): ReactNode {
  const t = useTranslate();
  return statesOf(account).map((state) => {
    const isBlocked = state === 'blocked';
    const label = t(
      isBlocked && isBlockedFromAbove(account)
        ? 'accounts.blockedBySuper'
        : `accounts.groups.${state}`,
    );
    return (
      <Chip
        key={state}
        label={label}
        size="small"
        variant="outlined"
        color={isBlocked ? 'error' : 'default'}
        sx={{ mr: 0.5 }}
      />
    );
  });
}
