import { z } from 'zod';
import { PERSON_ROLES } from '../access';
import { GAME_MARKS } from '../reports';
import { HALL_NOTICE_KINDS } from '../till';
import { newSecret, secret, username } from './accounts';
import {
  accountName,
  birr,
  day,
  dayInput,
  done,
  idParams,
  instant,
  oneOf,
  shortText,
} from './fields';
import { listQuery } from './lists';

const person = accountName.extend({
  role: z.enum(PERSON_ROLES),
  lastLoginTime: instant.nullable(),
});

export type PersonOnWire = z.output<typeof person>;

const notice = z.object({
  kind: z.enum(HALL_NOTICE_KINDS),
  /** The shift, the amount and the cashier that it is about, where it has them. */
  shiftId: z.string().optional(),
  amount: birr.optional(),
  name: z.string().optional(),
  count: z.int().optional(),
});

const ownHall = accountName.extend({
  /** Of today. */
  games: z.int(),
  stakes: birr,
  netProfit: birr,
  wallet: birr,
  /** What is set aside for outages, and when its laptop was last heard from. */
  reserve: z.object({ remaining: birr, heardAt: instant }).nullable(),
  /** At the pace of the last week. Null when the hall has not played in it. */
  daysLeft: z.number().nullable(),
  shift: z.object({ id: z.string(), openedBy: z.string(), openedAt: instant }).nullable(),
  lastGameAt: instant.nullable(),
  lastGameBy: z.string().nullable(),
  /** What needs a look. The notices of shifts, and the marks, are those from the day `since`. */
  since: day,
  notices: z.array(notice),
  marks: z.record(z.enum(GAME_MARKS), z.int()),
});

export type OwnHallOnWire = z.output<typeof ownHall>;

export const peopleSchemas = {
  people: { response: z.array(person) },
  /** For a username that is a person's already, `password` must be that person's own. */
  addPerson: {
    body: z.object({ username, password: newSecret, role: oneOf(PERSON_ROLES) }),
    response: person,
  },
  removePerson: { params: idParams, response: done },
  allPeople: {
    query: listQuery({ q: shortText, startDate: dayInput, endDate: dayInput }, ['id', 'createdAt']),
    response: z.array(person.extend({ createdAt: instant, halls: z.array(accountName) })),
  },
  ownHalls: { response: z.array(ownHall) },
  changePersonalPassword: {
    body: z.object({ password: secret, newPassword: newSecret }),
    response: done,
  },
};
