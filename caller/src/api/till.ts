// Cashiers and shifts.
import { signOut } from '@bingo-hall/shared/client';
import type { AnswerOf, CashierOnWire, RequestOf, ShiftOnWire } from '@bingo-hall/shared/contract';
import { uuidOf } from '../platform/uuid';
import { api, cashierToken, keepCashierToken, token } from '../session/session';

export type Shift = ShiftOnWire;
export type NewMovement = Partial<RequestOf<'moveCash'>['body']>;

export interface Till extends AnswerOf<'till'> {
  /** Those who are switched on. */
  readonly cashiers: readonly Pick<CashierOnWire, 'id' | 'name'>[];
  readonly cashier: Shift['cashier'];
  readonly requiresCashier: boolean;
  /** No PIN can be checked, and no sheet worked out. */
  readonly isOffline?: boolean;
}

/** All that is done to a till, by the server or by a laptop that is offline. A write counts once for its key. */
export interface TillSource {
  readonly fetchTill: typeof fetchTill;
  readonly signInCashier: typeof signInCashier;
  /** In place of a sign-in, while no PIN can be checked. */
  readonly handOver?: (cashierId: string) => Promise<unknown>;
  readonly signOutCashier: () => Promise<void>;
  readonly openShift: typeof openShift;
  readonly moveCash: typeof moveCash;
  readonly closeShift: typeof closeShift;
}

export async function fetchTill(): Promise<Till> {
  const [till, staff, next] = await Promise.all([
    api().call('till'),
    api().call('staff'),
    api().call('nextGame'),
  ]);
  return {
    ...till,
    cashiers: staff.filter(({ isActive }) => isActive),
    cashier: next.till?.cashier ?? null,
    requiresCashier: next.rules.requiresCashier ?? false,
  };
}

export function fetchSheet(id: string): Promise<Shift> {
  return api().call('shiftSheet', { params: { id } });
}

/** The browser forgets the token at once, whether or not the server can be told. */
export function signOutCashier(): Promise<void> {
  const ended = cashierToken();
  keepCashierToken(undefined);
  if (ended) signOut(api(), ended).catch(() => undefined);
  return Promise.resolve();
}

export async function signInCashier(id: string, pin: string): Promise<Shift['cashier']> {
  const signedIn = await api().call('signInCashier', {
    params: { id },
    body: { pin },
    token: token.peek(),
  });
  await signOutCashier();
  keepCashierToken(signedIn.token);
  return signedIn.cashier;
}

export async function acceptGames(): Promise<void> {
  await api().call('acceptGames');
}

/** The key also gives the shift its id, by which it is known if the line drops before the answer. */
export function openShift(openingCash: number, idempotencyKey: string): Promise<Shift> {
  return api().call('openShift', {
    body: { id: uuidOf(idempotencyKey), openingCash },
    idempotencyKey,
  });
}

export async function moveCash(
  { id }: Shift,
  body: NewMovement,
  idempotencyKey: string,
): Promise<void> {
  await api().call('moveCash', {
    params: { id },
    body: { id: uuidOf(idempotencyKey), amount: undefined, ...body },
    idempotencyKey,
  });
}

export function closeShift(
  { id }: Shift,
  countedCash: number,
  idempotencyKey: string,
): Promise<Shift> {
  return api().call('closeOpenShift', { params: { id }, body: { countedCash }, idempotencyKey });
}
