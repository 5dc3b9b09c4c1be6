import type { EndpointName } from '@bingo-hall/shared/contract';
import MoreVert from '@mui/icons-material/MoreVert';
import { IconButton, Menu, MenuItem } from '@mui/material';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { IS_SUPER } from '../api';
import { fullName, useTranslate, type Key } from '../i18n';
import { canUse } from '../providers';
import { CapDialog } from '../reserves/CapDialog';
import { recordLink, useDialog } from '../ui';
import { isBlockedFromAbove, type Account, type AccountProps } from './account';
import {
  BlockDialog,
  CommissionDialog,
  FlagsDialog,
  PasscodeDialog,
  PasswordDialog,
  PrefixesDialog,
} from './account-dialogs';

/** What this manager may change about the account, each with its dialog. */
export function changesOf(account: Account): [Key, ReactElement][] {
  const { role, isBlocked } = account;
  const isHall = role === 'operator';
  const can = (route: EndpointName): boolean => canUse(route, account.deployment);
  const changes: [Key, ComponentType<AccountProps>, boolean][] = [
    [
      `forms.${isBlocked ? 'unblock' : 'block'}.title`,
      BlockDialog,
      role !== 'super' && (IS_SUPER || isHall) && !isBlockedFromAbove(account),
    ],
    ['accounts.commission', CommissionDialog, isHall && can('setCommission')],
    ['reserves.cap', CapDialog, isHall && can('setReserveCap')],
    ['accounts.prefixes', PrefixesDialog, role === 'reseller' && can('setPrefixes')],
    // Without passcodes, a backend takes only the master key as proof.
    ['accounts.changePassword', PasswordDialog, IS_SUPER || (isHall && can('resetPasscode'))],
    ['accounts.resetPasscode', PasscodeDialog, isHall && can('resetPasscode')],
    ['accounts.flags', FlagsDialog, role !== 'super' && can('setFlags')],
  ];
  return changes
    .filter(([, , isOpen]) => isOpen)
    .map(([label, Change]) => [label, <Change account={account} />]);
}

export function AccountMenu({ account }: AccountProps): ReactElement {
  const t = useTranslate();
  const show = useDialog();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  const page = recordLink('halls', account.deployment, account._id);
  const tabs: Record<string, Key> =
    account.role === 'operator'
      ? { profit: 'accounts.stats', games: 'common.games' }
      : { statement: 'accounts.statement' };
  return (
    <>
      <IconButton
        size="small"
        aria-label={`${t('accounts.more')}: ${fullName(account, t)}`}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <MoreVert fontSize="small" />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={close} onClick={close}>
          {Object.entries(tabs).map(([tab, label]) => (
            <MenuItem key={tab} component={RouterLink} to={`${page}?tab=${tab}`}>
              {t(label)}
            </MenuItem>
          ))}
          {changesOf(account).map(([label, dialog]) => (
            <MenuItem key={label} onClick={() => show(dialog)}>
              {t(label)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
