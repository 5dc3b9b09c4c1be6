import { oneIn, pick } from './chance';
import type { Api } from './demo-server';

/** What the till keeps overnight. */
const FLOAT_BIRR = 1000;
const EXPENSES = [
  { amount: 60, note: 'Demo: tea and bread' },
  { amount: 150, note: 'Demo: fuel for the generator' },
  { amount: 100, note: 'Demo: mobile data' },
];

/** A hall's people, each signed in. */
export interface DemoCrew {
  readonly owner: Api;
  readonly cashier: Api;
}

export async function ensureShift({ cashier }: DemoCrew): Promise<void> {
  const { shift, lastCount } = await cashier.call('till');
  if (!shift) await cashier.call('openShift', { body: { openingCash: lastCount ?? FLOAT_BIRR } });
}

/** The last close of the history is short, and its collection unconfirmed, so the owner has something to find. */
export async function closeShift({ owner, cashier }: DemoCrew, isRecent: boolean): Promise<void> {
  const { shift } = await owner.call('till');
  const params = { id: shift?.id ?? '' };
  const move = (body: object) => cashier.call('moveCash', { params, body });
  const spent = oneIn(3) ? (await move({ kind: 'expense', ...pick(EXPENSES) })).amount : 0;
  const expected = (shift?.expectedCash ?? 0) - spent;

  // A jackpot can take more than the till holds.
  const overFloat = Math.floor((expected - FLOAT_BIRR) / 100) * 100;
  if (overFloat < 0) await move({ kind: 'added', amount: -overFloat, note: 'Demo: from the safe' });
  if (overFloat > 0) {
    const { id } = await move({ kind: 'collected', amount: overFloat, note: 'Demo: to the bank' });
    if (!isRecent)
      await owner.call('answerCollection', { params: { id }, body: { isReceived: true } });
  }
  const miscount = isRecent ? -50 : oneIn(6) ? pick([-50, -20, -10, 10]) : 0;
  const countedCash = (expected - overFloat + miscount).toFixed(2);
  await cashier.call('closeOpenShift', { params, body: { countedCash } });
}
