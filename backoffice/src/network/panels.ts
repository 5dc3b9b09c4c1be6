import AccountBalanceWallet from '@mui/icons-material/AccountBalanceWalletOutlined';
import BarChart from '@mui/icons-material/BarChart';
import Groups from '@mui/icons-material/GroupsOutlined';
import History from '@mui/icons-material/History';
import Inbox from '@mui/icons-material/InboxOutlined';
import ListAlt from '@mui/icons-material/ListAlt';
import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Notifications from '@mui/icons-material/NotificationsOutlined';
import Policy from '@mui/icons-material/PolicyOutlined';
import ReceiptLong from '@mui/icons-material/ReceiptLongOutlined';
import Redeem from '@mui/icons-material/Redeem';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import TrendingUp from '@mui/icons-material/TrendingUp';
import Tune from '@mui/icons-material/Tune';
import { lazy } from 'react';
import type { Panel } from '../app/panels';
import { DESK, type ResourceName } from './desk';

type Panels = Partial<Record<ResourceName, Panel>>;

const ON_EVERY_DESK: Panels = {
  halls: {
    icon: Storefront,
    list: lazy(() => import('./halls/HallList')),
    show: lazy(() => import('./halls/AccountShow')),
  },
  attention: {
    icon: Notifications,
    isAddition: true,
    list: lazy(() => import('./requests/AttentionList')),
  },
  requests: { icon: Inbox, isAddition: true, list: lazy(() => import('./requests/RequestList')) },
  transactions: {
    icon: ReceiptLong,
    list: lazy(() => import('./money/TransactionList')),
    show: lazy(() => import('./money/Receipt')),
  },
  games: {
    icon: ListAlt,
    list: lazy(() => import('./figures/LastGames')),
    show: lazy(() => import('../games/GameShow')),
  },
  profits: { icon: BarChart, list: lazy(() => import('./figures/Profits')) },
  multiplier: { icon: TrendingUp, list: lazy(() => import('./figures/MultiplierByHall')) },
};

/** The super-admin's statement lists its deals with every hall, so the hosts' screen has none. */
const OWN_STATEMENT: Panels = {
  statement: {
    icon: AccountBalanceWallet,
    isAddition: true,
    list: lazy(() => import('./money/Statement')),
  },
};

const ONLY_ON_ADMIN: Panels = {
  resellers: { icon: Groups, isAddition: true, list: lazy(() => import('./halls/ResellerList')) },
  presets: { icon: Redeem, isAddition: true, list: lazy(() => import('./settings/GlobalPresets')) },
  inspections: { icon: Policy, list: lazy(() => import('./oversight/InspectAttempts')) },
  audit: { icon: History, isAddition: true, list: lazy(() => import('./oversight/AuditLog')) },
  lockouts: { icon: LockOpen, isAddition: true, list: lazy(() => import('./oversight/Lockouts')) },
  settings: {
    icon: Tune,
    isAddition: true,
    list: lazy(() => import('./settings/NetworkSettings')),
  },
};

export const PANELS = Object.entries({
  ...ON_EVERY_DESK,
  ...(!DESK.isHostsOnly && OWN_STATEMENT),
  ...(DESK.name === 'admin' && ONLY_ON_ADMIN),
}) as [ResourceName, Panel][];
