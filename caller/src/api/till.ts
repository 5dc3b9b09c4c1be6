// Cashiers and shifts.
import { signOut } from '@bingo-hall/shared/client';
import type { AnswerOf, CashierOnWire, RequestOf, ShiftOnWire } from '@bingo-hall/shared/contract';
import { api, cashierToken, keepCashierToken, token } from '../session/session';

export type Shift = ShiftOnWire;
export type NewMovement = Partial<RequestOf<'moveCash'>['body']>;

export interface Till extends AnswerOf<'till'> {
  /** Those who are switched on. */
  readonly cashiers: readonly CashierOnWire[];
  readonly cashier: Shift['cashier'];
  readonly requiresCashier: boolean;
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
export function signOutCashier(): void {
  const ended = cashierToken();
  keepCashierToken(undefined);
  if (ended) signOut(api(), ended).catch(() => undefined);
}

export async function signInCashier(id: string, pin: string): Promise<void> {
  const signedIn = await api().call('signInCashier', {
    params: { id },
    body: { pin },
    token: token.peek(),
  });
  signOutCashier();
  keepCashierToken(signedIn.token);
}

export function openShift(openingCash: number, idempotencyKey: string): Promise<Shift> {
  return api().call('openShift', { body: { openingCash }, idempotencyKey });
}

export async function moveCash(
  { id }: Shift,
  body: NewMovement,
  idempotencyKey: string,
): Promise<void> {
  await api().call('moveCash', {
    params: { id },
    body: { amount: undefined, ...body },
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
