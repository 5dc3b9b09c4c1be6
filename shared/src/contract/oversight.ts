import { z } from 'zod';
import { AUDIT_ACTIONS } from '../audit';
import { username } from './accounts';
import {
  accountName,
  dayInput,
  done,
  identified,
  idParams,
  instant,
  oneOf,
  plainText,
  shortText,
} from './fields';
import { listQuery } from './lists';
import { siteProfiles } from './site-profiles';

/** `q` is part of the hall's username. */
const byHallAndDay = { q: shortText, startDate: dayInput, endDate: dayInput };

const networkSettings = z.object({
  hostPrefix: username,
  shareRate: z.number().min(0).max(1),
  siteProfiles,
});

export type NetworkSettings = z.output<typeof networkSettings>;

export const oversightSchemas = {
  reportInspection: {
    body: z.object({ detectionMethod: plainText.min(1, 'must not be empty').max(40) }),
    response: done,
  },
  inspectAttempts: {
    query: listQuery(byHallAndDay, ['id', 'timestamp']),
    response: z.array(
      z.object({
        ...identified,
        timestamp: instant,
        adminUsername: z.string(),
        detectionMethod: z.string(),
        ipAddress: z.string(),
        userAgent: z.string(),
      }),
    ),
  },
  /** Game starts, which far outnumber all else, are listed only when `action` asks for them. */
  auditLog: {
    query: listQuery(
      {
        ...byHallAndDay,
        /** Part of the username of whoever acted. */
        actor: shortText,
        action: oneOf(AUDIT_ACTIONS),
      },
      ['id', 'createdAt'],
    ),
    response: z.array(
      z.object({
        ...identified,
        createdAt: instant,
        actor: accountName,
        subject: accountName,
        action: z.string(),
        details: z.record(z.string(), z.unknown()),
        ipAddress: z.string(),
      }),
    ),
  },
  lockouts: {
    response: z.array(
      z.object({
        ...identified,
        ipAddress: z.string(),
        /** Null when the whole address is locked out. */
        username: z.string().nullable(),
        until: instant,
      }),
    ),
  },
  liftLockout: { params: idParams, response: done },
  networkSettings: { response: networkSettings },
  updateNetworkSettings: { body: networkSettings, response: networkSettings },
};
