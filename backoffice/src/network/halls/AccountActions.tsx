import MoreVert from '@mui/icons-material/MoreVert';
import { IconButton, Menu, MenuItem } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { useIsBase } from '../../providers/use-backends';
import { IS_SUPER, linkTo } from '../desk';
import { useDialog } from '../parts/dialogs';
import { isBlockedFromAbove, useFullName, type AccountProps } from './account';
import { PasscodeDialog, PasswordDialog } from './secret-dialogs';
import { BlockDialog, CommissionDialog, FlagsDialog, PrefixesDialog } from './term-dialogs';
import { TEXT } from './text';

interface Change {
  readonly label: string;
  readonly open: () => void;
}

/** What this manager may change about the account. */
export function useChanges({ account }: AccountProps): Change[] {
  const [text, show] = [useText(TEXT), useDialog()];
  const { role, isBlocked } = account;
  const isBase = useIsBase(account.deployment);
  const isHall = role === 'operator';
  const changes = [
    [
      text[isBlocked ? 'unblock' : 'block'].title,
      BlockDialog,
      (isHall && !isBlockedFromAbove(account)) || (IS_SUPER && role === 'reseller'),
    ],
    [text.commission, CommissionDialog, IS_SUPER && isHall],
    [text.prefixes, PrefixesDialog, IS_SUPER && role === 'reseller'],
    [text.changePassword, PasswordDialog, IS_SUPER || (isHall && !isBase)],
    [text.resetPasscode, PasscodeDialog, isHall && !isBase],
    [text.flags, FlagsDialog, IS_SUPER && role !== 'super' && !isBase],
  ] as const;
  return changes
    .filter(([, , isOffered]) => isOffered)
    .map(([label, Dialog]) => ({ label, open: () => show(<Dialog account={account} />) }));
}

export function AccountMenu({ account }: AccountProps): ReactElement {
  const [text, common, fullName] = [useText(TEXT), useText(COMMON), useFullName()];
  const [anchor, setAnchor] = useState<HTMLElement>();
  const changes = useChanges({ account });
  const tabs =
    account.role === 'operator'
      ? { profit: text.stats, games: common.games }
      : { statement: text.statement };
  const close = (): void => setAnchor(undefined);

  return (
    <>
      <IconButton
        size="small"
        aria-label={`${text.more}: ${fullName(account)}`}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <MoreVert fontSize="small" />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={close} onClick={close}>
          {Object.entries(tabs).map(([tab, label]: [string, string]) => (
            <MenuItem
              key={tab}
              component={Link}
              to={`${linkTo('halls', account, account._id)}?tab=${tab}`}
            >
              {label}
            </MenuItem>
          ))}
          {changes.map(({ label, open }) => (
            <MenuItem key={label} onClick={open}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
