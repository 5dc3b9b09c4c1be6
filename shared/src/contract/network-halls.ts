import { z } from 'zod';
import { ROLES } from '../access';
import { COMMISSION_RATES, HALL_GROUPS, HALL_SORT_FIELDS } from '../network';
import { newSecret, prefixes, secret } from './accounts';
import {
  accountName,
  adminParams,
  birr,
  day,
  dayRange,
  done,
  instant,
  oneOf,
  plainText,
  shortText,
  typedNumber,
} from './fields';
import { gameRow } from './game-row';
import { kindStats } from './kind-reports';
import { listQuery } from './lists';

/** Every profit here is commission: what the hall's wallet paid. */
const hall = accountName.extend({
  role: z.enum(ROLES),
  prefixes: z.array(z.string()),
  wallet: birr,
  /** Given while the hall keeps one. It is no part of the wallet. */
  reserve: birr.optional(),
  commissionRate: z.number(),
  isBlocked: z.boolean(),
  /** A block by the super-admin is one that a reseller cannot lift. */
  blockedBy: z.enum(ROLES).nullish(),
  isTest: z.boolean(),
  isRetired: z.boolean(),
  lastLoginTime: instant.nullable(),
  gamesToday: z.int(),
  todayProfit: birr,
  weekProfit: birr,
  monthProfit: birr,
  totalProfit: birr,
  /** For each day with games: in this Gregorian month, and ever. */
  avgMonthProfit: birr,
  avgAllTimeProfit: birr,
  /** The days with games among the last 30. These three lists are newest first. */
  statsByPeriod: z.array(z.object({ date: day, profit: birr })),
  last12WeeksProfits: z.array(z.object({ week: z.string(), profit: birr })),
  last12MonthsProfits: z.array(z.object({ month: z.string(), profit: birr })),
});

export type HallOnWire = z.output<typeof hall>;

const hallsQuery = listQuery(
  {
    /** Part of a username, in any letter case. */
    q: plainText.max(64),
    adminId: shortText,
    role: oneOf(ROLES),
    group: oneOf(HALL_GROUPS),
    /** Only names that begin with the host prefix. */
    isHost: z.boolean(),
  },
  ['id', ...HALL_SORT_FIELDS],
);
const whichHalls = hallsQuery.pick({ filter: true });

export type HallFilter = NonNullable<z.output<typeof whichHalls>['filter']>;

const lastGames = z.array(gameRow.extend({ admin: accountName }));

/** The super-admin proves itself with the master key, and a reseller with its own password. */
const proof = { masterKey: secret.optional(), password: secret.optional() };
const rates = `must be one of ${COMMISSION_RATES.join(', ')}`;

export const networkHallSchemas = {
  halls: { query: hallsQuery, response: z.array(hall) },
  networkSummary: {
    query: whichHalls,
    response: z.object({
      account: accountName.extend({ wallet: birr, prefixes: z.array(z.string()) }),
      hostPrefix: z.string(),
      shareRate: z.number(),
      halls: z.int(),
      hallWallets: birr,
      gamesToday: z.int(),
      todayProfit: birr,
    }),
  },
  /** The matching halls together, newest day first. Without dates, the last 12 months. */
  networkProfits: {
    query: dayRange.safeExtend(whichHalls.shape),
    response: z.array(z.object({ date: day, games: z.int(), stakes: birr, profit: birr })),
  },
  lastGames: { query: whichHalls, response: lastGames },
  lastGamesOfHall: { params: adminParams, response: lastGames },
  allMultiplierStats: {
    query: dayRange.safeExtend(whichHalls.shape),
    response: z.object({
      multiplierGamesStats: kindStats,
      admins: z.array(kindStats.extend(accountName.shape)),
    }),
  },

  block: { params: adminParams, response: done },
  unblock: { params: adminParams, response: done },
  resetPassword: {
    body: z.object({ adminId: z.string(), newPassword: newSecret, ...proof }),
    response: done,
  },
  /** Sets the passcode of all three features. Without `newPasscode`, one is made and shown once. */
  resetPasscode: {
    params: adminParams,
    body: z.object({ newPasscode: newSecret.optional(), ...proof }),
    response: done.extend({ ownerPasscode: z.string().optional() }),
  },
  setCommission: {
    params: adminParams,
    body: z.object({ commissionRate: typedNumber(z.literal(COMMISSION_RATES, rates)) }),
    response: done.extend({ commissionRate: z.number() }),
  },
  setFlags: {
    params: adminParams,
    body: z.object({ isTest: z.boolean(), isRetired: z.boolean() }),
    response: done,
  },
  /** The master key is needed when the reseller would gain a hall that exists already. */
  setPrefixes: {
    params: adminParams,
    body: z.object({ prefixes, masterKey: secret.optional() }),
    response: done,
  },
};
