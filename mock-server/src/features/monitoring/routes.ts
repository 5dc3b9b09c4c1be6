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

  confirmClock: (call) =>
    call.db.transaction().execute(async (trx) => {
      if (isBeforeThisProgram(call.now)) throw new Refused(refusal('clockStillWrong'));
      await confirmClock(trx, call.now);
      await audit(trx, call, 'confirm-clock', {});
      return { message: 'Confirmed' };
    }),
} satisfies Partial<Routes>;
