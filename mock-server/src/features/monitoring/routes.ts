import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../../domain/audit/audit';
import { clockWarningOf, confirmClock, isBeforeThisProgram } from '../../domain/clock/wrong-clock';
import type { Routes } from '../../domain/context/context';
import { Refused } from '../../plumbing/http/refused';
import { machineStatus } from './machine';

export const monitoringRoutes = {
  current: ({ now, machine }) => ({
    currentTime: now.toISOString(),
    publicUrl: machine.publicUrl?.(),
  }),

  serverStatus: async ({ db, now, machine }) => ({
    serverTime: now.toISOString(),
    clockWarning: await clockWarningOf(db, now),
    ...(machine.places ? machineStatus(machine.places, now) : { disks: [] }),
  }),

  confirmClock: (context) =>
    context.db.transaction().execute(async (trx) => {
      if (isBeforeThisProgram(context.now)) throw new Refused(refusal('clockStillWrong'));
      await confirmClock(trx, context.now);
      await audit(trx, context, 'confirm-clock', {});
      return { message: 'Confirmed' };
    }),
} satisfies Partial<Routes>;
