import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cardsUpTo } from '../support/caller-page';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();

const anyGame = fc.record({
  kind: fc.constantFrom(
    'regular',
    'fast',
    'slow',
    'strategic-six-call',
    'house',
    'jackpot',
    'jackpot',
    'multiplierBingo',
  ),
  bet: fc.integer({ min: 10, max: 333 }),
  cards: fc.integer({ min: 3, max: 12 }),
  fate: fc.constantFrom('open', 'won', 'unclaimed'),
  timesSent: fc.integer({ min: 1, max: 3 }),
});

const JACKPOT_TWICE = [
  ['regular', 'won'],
  ['jackpot', 'unclaimed'],
  ['jackpot', 'won'],
].map(([kind, fate]) => ({ kind, fate, bet: 50, cards: 5, timesSent: 2 }));

it('keeps a ledger that sums to zero, to the balances and to an independent count', async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 0, max: 4000 }),
      fc.array(anyGame, { minLength: 8, maxLength: 20 }),
      async (credit, games) => {
        const hall = await api.newHall(credit);
        await hall.setJackpot(true, 0.35);
        const model = { wallet: credit * 100, pool: 0 };

        for (const [index, { kind, bet, cards, fate, timesSent }] of games.entries()) {
          const caller = kind === 'jackpot' ? await hall.gate('settings') : hall;
          const bettingAmount = kind === 'multiplierBingo' ? Array(cards).fill(bet) : bet;
          const body = startBody({
            gameType: kind,
            bettingAmount,
            cardPaletteNumbers: cardsUpTo(cards),
          });
          const send = () =>
            caller.send('POST', '/game/start', body, { 'idempotency-key': String(index) });
          const [{ status, body: game }] = await Promise.all(
            Array.from({ length: timesSent }, send),
          );

          const commission = bet * cards * 20;
          const isAllowed = commission <= model.wallet && (kind !== 'jackpot' || model.pool >= 100);
          expect(status).toBe(isAllowed ? 200 : 400);
          outcomes.add(isAllowed ? `${kind} ${fate}` : 'refused');
          if (!isAllowed) continue;

          model.wallet -= commission;
          if (kind === 'jackpot')
            model.pool = fate === 'unclaimed' ? model.pool + commission * 4 : 0;
          else if (kind !== 'house' && kind !== 'multiplierBingo')
            model.pool += Math.floor((commission * 35) / 100);
          if (fate === 'won') await hall.claim(game, 1, 75);
          if (fate !== 'open')
            await Promise.all(Array.from({ length: timesSent }, () => hall.end(game)));
        }
        expect([await hall.wallet(), await hall.pool()]).toEqual([
          model.wallet / 100,
          model.pool / 100,
        ]);
      },
    ),
    { numRuns: 10, examples: [[1000, JACKPOT_TWICE]] },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['refused', 'jackpot unclaimed', 'jackpot won']),
  );

  const entries = await api.db
    .selectFrom('ledger_entries')
    .selectAll()
    .orderBy('position')
    .execute();
  const byTransfer = new Map();
  const byAccount = new Map();
  for (const { transfer_id, owner_id, purpose, amount, balance_after } of entries) {
    byTransfer.set(transfer_id, (byTransfer.get(transfer_id) ?? 0) + amount);
    byAccount.set(owner_id + purpose, (byAccount.get(owner_id + purpose) ?? 0) + amount);
    expect(balance_after).toBe(byAccount.get(owner_id + purpose));
  }
  expect(new Set(byTransfer.values())).toEqual(new Set([0]));
  const balances = await api.db.selectFrom('ledger_accounts').selectAll().execute();
  expect(new Map(balances.map((row) => [row.owner_id + row.purpose, row.balance]))).toEqual(
    byAccount,
  );
});
