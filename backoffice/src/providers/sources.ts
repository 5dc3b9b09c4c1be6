import type { AnswerOf, EndpointName } from '@bingo-hall/shared/contract';
import { PATHS } from '@bingo-hall/shared/sites';
import { multiplierPeriods } from './profit-periods';

/** A resource's name is also its address. Those without a page of their own show inside another's. */
export const RESOURCES = {
  dashboard: PATHS.backoffice.reports.slice(1),
  multiplierStats: PATHS.backoffice.multiplierStats.slice(1),
  games: 'reports/games',
  days: 'reports/daily',
  multiplier: 'reports/multiplier',
  multiplierWeeks: 'reports/multiplier-weeks',
  multiplierMonths: 'reports/multiplier-months',
  online: 'reports/online',
  jackpots: 'reports/jackpots',
  board: 'reports/board',
  wallet: 'reports/wallet',
  requests: 'reports/requests',
  shifts: 'reports/shifts',
  freeGames: 'reports/free-games',
  freeGameHistory: 'reports/free-game-history',
  bonuses: 'reports/bonuses',
  presets: 'reports/presets',
  bonusGames: 'reports/bonus-games',
  bonusDays: 'reports/bonus-days',
  settings: 'reports/settings',
} as const;

/** The routes behind a resource. */
export interface Source {
  readonly list: EndpointName;
  /** The server pages it. Otherwise the whole list comes at once, and the filter is its query. */
  readonly isPaged: boolean;
  readonly rowsOf: (answer: never) => { _id: string }[];
  readonly one?: EndpointName;
  readonly create?: EndpointName;
  readonly update?: EndpointName;
  readonly delete?: EndpointName;
}

type Rows<Name extends EndpointName> = (answer: AnswerOf<Name>) => { _id: string }[];

const paged = <Name extends EndpointName>(list: Name, rowsOf: Rows<Name>): Source => ({
  list,
  rowsOf,
  isPaged: true,
});
const whole = <Name extends EndpointName>(list: Name, rowsOf: Rows<Name>): Source => ({
  list,
  rowsOf,
  isPaged: false,
});
const asIs = <Row>(rows: Row[]): Row[] => rows;
const byDate = <Row extends { date: string }>(days: Row[]) =>
  days.map((day) => ({ ...day, _id: day.date }));

export const SOURCES: Readonly<Partial<Record<string, Source>>> = {
  [RESOURCES.games]: { ...paged('myGames', ({ games }) => games), one: 'gameRecord' },
  [RESOURCES.days]: whole('dailyTotals', ({ days }) => byDate(days)),
  [RESOURCES.multiplier]: paged('ownMultiplierGames', ({ games }) => games),
  [RESOURCES.multiplierStats]: whole('multiplierProfits', ({ adminsSummary }) => adminsSummary),
  [RESOURCES.multiplierWeeks]: whole('multiplierProfits', (answer) =>
    multiplierPeriods(answer, 'week'),
  ),
  [RESOURCES.multiplierMonths]: whole('multiplierProfits', (answer) =>
    multiplierPeriods(answer, 'month'),
  ),
  [RESOURCES.jackpots]: paged('jackpotHistory', asIs),
  [RESOURCES.board]: whole('getCards', (cards) =>
    cards.map((card) => ({ ...card, _id: String(card.paletteNumber) })),
  ),
  [RESOURCES.wallet]: whole('walletStatement', ({ lines }) => lines),
  [RESOURCES.requests]: paged('requests', asIs),
  [RESOURCES.shifts]: { ...paged('shiftCloses', asIs), one: 'shiftClose', create: 'closeShift' },
  [RESOURCES.freeGames]: {
    ...paged('freeGames', asIs),
    create: 'scheduleFreeGame',
    update: 'moveFreeGame',
    delete: 'cancelFreeGame',
  },
  [RESOURCES.freeGameHistory]: paged('freeGameHistory', asIs),
  [RESOURCES.bonuses]: {
    ...whole('bonuses', asIs),
    create: 'createBonus',
    update: 'updateBonus',
    delete: 'deleteBonus',
  },
  [RESOURCES.presets]: {
    ...whole('presets', asIs),
    create: 'createPreset',
    update: 'updatePreset',
    delete: 'deletePreset',
  },
  [RESOURCES.bonusGames]: paged('bonusGames', asIs),
  [RESOURCES.bonusDays]: whole('bonusDays', byDate),
};
