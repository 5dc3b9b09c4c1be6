import Wallet from '@mui/icons-material/AccountBalanceWalletOutlined';
import Badge from '@mui/icons-material/BadgeOutlined';
import BarChart from '@mui/icons-material/BarChart';
import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import CloudOff from '@mui/icons-material/CloudOffOutlined';
import DashboardIcon from '@mui/icons-material/DashboardOutlined';
import Trophy from '@mui/icons-material/EmojiEventsOutlined';
import EventAvailable from '@mui/icons-material/EventAvailableOutlined';
import GridOn from '@mui/icons-material/GridOn';
import Groups from '@mui/icons-material/GroupsOutlined';
import History from '@mui/icons-material/History';
import Inbox from '@mui/icons-material/InboxOutlined';
import ListAlt from '@mui/icons-material/ListAlt';
import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Notifications from '@mui/icons-material/NotificationsOutlined';
import MenuBook from '@mui/icons-material/MenuBookOutlined';
import PointOfSale from '@mui/icons-material/PointOfSaleOutlined';
import Policy from '@mui/icons-material/PolicyOutlined';
import Public from '@mui/icons-material/Public';
import ReceiptLong from '@mui/icons-material/ReceiptLongOutlined';
import Redeem from '@mui/icons-material/Redeem';
import Savings from '@mui/icons-material/SavingsOutlined';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import TrendingUp from '@mui/icons-material/TrendingUp';
import Tune from '@mui/icons-material/Tune';
import { lazy, type ComponentType, type FunctionComponent, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { IS_HALL, IS_PERSON, MULTIPLIER_STATS_PATH } from '../api';
import { Gate } from '../auth';
import type { Catalogue, Key } from '../i18n';

type Loader = () => Promise<{ default: ComponentType }>;

interface MenuResource {
  /** Also its address, below the portal's. */
  readonly name: string;
  readonly label: Key;
  readonly icon: ComponentType;
  readonly list: ComponentType;
  readonly show?: ComponentType;
}

/** Each page is loaded when it is first opened. */
function resource(
  name: keyof Catalogue['menu']['hall'] | keyof Catalogue['menu']['network'],
  icon: ComponentType,
  list: Loader,
  show?: Loader,
): MenuResource {
  return {
    name,
    icon,
    label: `menu.${IS_HALL ? 'hall' : 'network'}.${name}` as Key,
    list: lazy(list),
    show: show && lazy(show),
  };
}

const gameShow: Loader = () => import('../games/GameShow');

/** The games, the money, and what the owner sets. */
const HALL_MENU = [
  [
    resource('games', ListAlt, () => import('../games/GameList'), gameShow),
    resource('daily', CalendarMonth, () => import('../daily/DailyList')),
    resource('multiplier', TrendingUp, () => import('../multiplier/MultiplierList')),
    resource('online', Public, () => import('../online/OnlineList')),
    resource('jackpots', Trophy, () => import('../jackpots/JackpotList')),
    resource('board', GridOn, () => import('../cards/CardList')),
  ],
  [
    resource('earnings', Savings, () => import('../earnings/EarningsPage')),
    resource('month', MenuBook, () => import('../months/HallMonth')),
    resource(
      'shifts',
      PointOfSale,
      () => import('../shifts/ShiftList'),
      () => import('../shifts/ShiftShow'),
    ),
    resource('wallet', Wallet, () => import('../statements/HallStatement')),
    resource('reserve', CloudOff, () => import('../reserves/ReservePage')),
    resource('requests', Inbox, () => import('../requests/HallRequestList')),
  ],
  [
    resource('free-games', EventAvailable, () => import('../free-games/FreeGameList')),
    resource('bonuses', Redeem, () => import('../bonuses/BonusPage')),
    resource('settings', Tune, () => import('../hall-settings/HallSettings')),
  ],
];

/** The day's work, the reports, and the running of the network. */
const NETWORK_MENU = [
  [
    resource('attention', Notifications, () => import('../attention/AttentionList')),
    resource('requests', Inbox, () => import('../requests/RequestList')),
    resource(
      'transactions',
      ReceiptLong,
      () => import('../transactions/TransactionList'),
      () => import('../transactions/TransactionShow'),
    ),
  ],
  [
    resource('games', ListAlt, () => import('../games/LastGameList'), gameShow),
    resource('profits', BarChart, () => import('../profits/ProfitList')),
    resource('multiplier', TrendingUp, () => import('../multiplier/MultiplierHallList')),
    resource('statement', Wallet, () => import('../statements/AccountStatement')),
    resource('month', MenuBook, () => import('../months/TradeMonth')),
  ],
  [
    resource('resellers', Groups, () => import('../accounts/AccountList')),
    resource('people', Badge, () => import('../accounts/PeopleList')),
    resource('presets', Redeem, () => import('../presets/GlobalPresetList')),
    resource('inspect-attempts', Policy, () => import('../inspections/InspectionList')),
    resource('audit-log', History, () => import('../audit-log/AuditList')),
    resource('lockouts', LockOpen, () => import('../lockouts/LockoutList')),
    resource('settings', Tune, () => import('../network-settings/NetworkSettings')),
  ],
];

/** These share one period. So does a hall's front page. */
export const REPORTS: readonly string[] = IS_HALL
  ? [
      'games',
      'daily',
      'multiplier',
      'online',
      'jackpots',
      'wallet',
      'shifts',
      'bonuses',
      'earnings',
      'month',
    ]
  : ['transactions', 'profits', 'multiplier', 'statement', 'month'];

/** The resources in groups. `authProvider.canAccess` decides which of them the menu shows. */
export const MENU = IS_HALL ? HALL_MENU : IS_PERSON ? [] : NETWORK_MENU;

export const RESOURCES = MENU.flat();

const Dashboard = lazy(() => import('../dashboard/Dashboard'));
const MultiplierStats = lazy(() => import('../multiplier/MultiplierStats'));

/** The multiplier statistics have an address of their own, beside that of the reports. */
function HallHome(): ReactElement {
  const isStats = useLocation().pathname.startsWith(MULTIPLIER_STATS_PATH);
  return <Gate resource="daily">{isStats ? <MultiplierStats /> : <Dashboard />}</Gate>;
}

type Home = Pick<MenuResource, 'label' | 'icon' | 'show'> & { page: FunctionComponent };

function homeOfPortal(): Home {
  if (IS_HALL) return { label: 'dashboard.title', icon: DashboardIcon, page: HallHome };
  if (IS_PERSON) {
    return {
      label: 'ownHalls.title',
      icon: Storefront,
      page: lazy(() => import('../own-halls/OwnHalls')),
    };
  }
  return {
    label: 'menu.network.halls',
    icon: Storefront,
    page: lazy(() => import('../accounts/HallList')),
    show: lazy(() => import('../accounts/AccountShow')),
  };
}

/** A person's own pages have no menu, so this is no resource. */
export const OwnHallsMonth = lazy(() => import('../months/OwnHallsMonth'));

/** The page at the portal's own address. */
export const HOME = homeOfPortal();
