import { z } from 'zod';
import { done, instant } from './fields';

/** The server's time is earlier than its newest record, so one of the two is wrong. */
export const clockWarning = z.object({ serverTime: instant, newestRecord: instant });
export type ClockWarning = z.infer<typeof clockWarning>;

export const serverStatusSchemas = {
  current: { response: z.object({ currentTime: instant, publicUrl: z.string().optional() }) },
  serverStatus: {
    response: z.object({
      serverTime: instant,
      clockWarning: clockWarning.optional(),
      backup: z
        .object({
          lastGoodAt: instant.nullable(),
          /** Why the daily backup has failed since then. */
          failure: z.string().nullable(),
          isOverdue: z.boolean(),
        })
        .optional(),
      disks: z.array(
        z.object({ holds: z.enum(['data', 'backups']), freeBytes: z.number(), isLow: z.boolean() }),
      ),
    }),
  },
  confirmClock: { response: done },
};
