import type { GatedFeature } from '@bingo-hall/shared/access';
import AccountBalanceWallet from '@mui/icons-material/AccountBalanceWalletOutlined';
import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import Dashboard from '@mui/icons-material/DashboardOutlined';
import EmojiEvents from '@mui/icons-material/EmojiEventsOutlined';
import EventAvailable from '@mui/icons-material/EventAvailable';
import ForwardToInbox from '@mui/icons-material/ForwardToInboxOutlined';
import GridOn from '@mui/icons-material/GridOn';
import ListAlt from '@mui/icons-material/ListAlt';
import PointOfSale from '@mui/icons-material/PointOfSale';
import Public from '@mui/icons-material/Public';
import Redeem from '@mui/icons-material/Redeem';
import TrendingUp from '@mui/icons-material/TrendingUp';
import Tune from '@mui/icons-material/Tune';
import { lazy, type ComponentType } from 'react';
import type { PanelName } from './text';

/** A resource with a place in the menu. Each page is loaded when it is first opened. */
export interface Panel {
  readonly icon: ComponentType;
  readonly list: ComponentType;
  readonly show?: ComponentType;
  readonly gate?: GatedFeature;
  /** Left out of the menu on a backend with only the base API. */
  readonly isAddition?: true;
}

export const PANELS: Record<PanelName, Panel> = {
  dashboard: { icon: Dashboard, list: lazy(() => import('../dashboard/Dashboard')) },
  games: {
    icon: ListAlt,
    list: lazy(() => import('../games/GameList')),
    show: lazy(() => import('../games/GameShow')),
  },
  days: { icon: CalendarMonth, list: lazy(() => import('../reports/DailyProfit')) },
  multiplier: { icon: TrendingUp, list: lazy(() => import('../multiplier/MultiplierPanel')) },
  online: { icon: Public, list: lazy(() => import('../reports/OnlineGames')) },
  jackpots: { icon: EmojiEvents, list: lazy(() => import('../reports/JackpotHistory')) },
  board: { icon: GridOn, list: lazy(() => import('../cards/Board')) },
  wallet: {
    icon: AccountBalanceWallet,
    isAddition: true,
    list: lazy(() => import('../wallets/Statement')),
  },
  requests: {
    icon: ForwardToInbox,
    isAddition: true,
    list: lazy(() => import('../requests/RequestList')),
  },
  shifts: {
    icon: PointOfSale,
    isAddition: true,
    list: lazy(() => import('../shifts/ShiftList')),
    show: lazy(() => import('../shifts/ShiftShow')),
  },
  freeGames: {
    icon: EventAvailable,
    list: lazy(() => import('../free-games/FreeGames')),
    gate: 'free-games',
  },
  bonuses: { icon: Redeem, list: lazy(() => import('../bonuses/Bonuses')), gate: 'bonuses' },
  settings: {
    icon: Tune,
    isAddition: true,
    list: lazy(() => import('../settings/HallSettings')),
    gate: 'settings',
  },
};
