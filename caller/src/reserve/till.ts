// Chooses between the server's till and the offline one, and keeps a copy of the first for the second.
import * as server from '../api/till';
import type { Shift, TillSource } from '../api/till';
import type { HeldTill } from './held';
import { unlessOffline } from './line';
import {
  afterClose,
  closeOffline,
  editTill,
  handOverOffline,
  moveOffline,
  offlineTill,
  openOffline,
} from './offline-till';
import { sync } from './sync';

function copyOf({
  id,
  number,
  openedAt,
  openedBy,
  openingCash,
  movements,
}: Shift): Partial<HeldTill> {
  return { shift: { id, number, openedAt, openedBy, openingCash }, movements };
}

/** Keeps what the server has just answered, in case the line drops before the next renewal. */
async function noting<T>(
  asked: Promise<T>,
  changesOf: (answer: T) => Partial<HeldTill>,
): Promise<T> {
  const answer = await asked;
  await editTill(() => changesOf(answer)).catch(() => undefined);
  return answer;
}

export const till: TillSource = {
  fetchTill: () =>
    unlessOffline(
      () =>
        noting(server.fetchTill(), ({ shift, cashier }) => ({
          cashier,
          ...(shift ? copyOf(shift) : { shift }),
        })),
      offlineTill,
    ),
  handOver: handOverOffline,
  async signInCashier(id, pin) {
    const cashier = await noting(server.signInCashier(id, pin), (signedIn) => ({
      cashier: signedIn,
    }));
    // The renewal tells the server who has given a PIN on this laptop.
    void sync();
    return cashier;
  },
  signOutCashier: () => noting(server.signOutCashier(), () => ({ cashier: null })),
  openShift: (cash, key) =>
    unlessOffline(
      () => noting(server.openShift(cash, key), copyOf),
      () => openOffline(cash, key),
    ),
  moveCash: (shift, body, key) =>
    unlessOffline(
      () => server.moveCash(shift, body, key),
      () => moveOffline(shift, body, key),
    ),
  closeShift: (shift, cash, key) =>
    unlessOffline(
      // The games on the reserve must be in the shift before it is counted.
      () =>
        sync().then(() =>
          noting(server.closeShift(shift, cash, key), () => afterClose(shift, cash)),
        ),
      () => closeOffline(shift, cash),
    ),
};
