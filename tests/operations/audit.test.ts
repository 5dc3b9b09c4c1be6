import { auditBooks, CHECK_NAMES } from '@bingo-hall/mock-server/features/books/audit-books';
import { MEASURES } from '@bingo-hall/mock-server/db/measure-columns';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { newLaptop } from '../support/reserves';
import { SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
// The last second of one day in Addis Ababa, and the first of the next.
api.clock.now = new Date('2026-03-10T20:59:59Z');
const admin = await api.signIn('super', SUPER_PASSWORD);
const hall = await api.newHall(100_000);
await hall.setJackpot(true);
const played = await hall.start();
api.advance(1000);
await hall.end(played);
const voided = await hall.start({ bettingAmount: 30 });
const request = await hall.post(`/game/${voided.gameId}/void-request`, { reason: 'Power cut' });
await admin.post(`/admin/requests/${request.id}/grant`, { password: SUPER_PASSWORD });
await admin.put(`/admin/arif/offense/${hall.id}/update/wallet`, {
  amount: 10_000,
  username: 'super',
  password: SUPER_PASSWORD,
});
const [topUp] = await admin.get('/admin/transactions');
await admin.post(`/admin/transactions/${topUp.id}/reverse`, {
  note: 'Twice',
  password: SUPER_PASSWORD,
});

const laptop = await newLaptop(api, await api.newHall());
await laptop.deliver(laptop.game());

/** What the audit finds after `statement`, which is then undone. */
async function findingsAfter(statement: string) {
  const trx = await api.db.startTransaction().execute();
  const inThisTransaction = {
    setAccessMode: () => inThisTransaction,
    setIsolationLevel: () => inThisTransaction,
    execute: (read) => read(trx),
  };
  try {
    await sql.raw(statement).execute(trx);
    return await auditBooks({ transaction: () => inThisTransaction });
  } finally {
    await trx.rollback().execute();
  }
}

const wallet = `owner_id = '${hall.id}' and purpose = 'wallet'`;
const FAULTS = [
  [
    'reserves',
    'update reserves set funded = funded + 1',
    /balance of the reserve is 96000, and should be 96001/,
  ],
  [
    'balances',
    `update ledger_accounts set balance = balance + 1 where ${wallet}`,
    /hall-1: the balance of wallet is 9996001, and should be 9996000/,
  ],
  [
    'balances',
    `update ledger_accounts set entries = 1 where ${wallet}`,
    /count of entries in wallet is 1, and should be 6/,
  ],
  ['balances', `delete from ledger_accounts where ${wallet}`, /balance of wallet is 0/],
  [
    'positions',
    `update ledger_entries set balance_after = 5 where ${wallet} and position = 2`,
    /balance after entry 2 of wallet is 5/,
  ],
  [
    'positions',
    `update ledger_entries set position = 9 where ${wallet} and position = 6`,
    /position of entry 6 of wallet is 9/,
  ],
  [
    'transfers',
    `update ledger_entries set transfer_id = 'lone' where purpose = 'jackpot' and position = 1`,
    /entries in transfer lone is 1/,
  ],
  [
    'transactions',
    `update transactions set amount = amount + 1 where id = '${topUp.id}'`,
    /listed for top-up .* is 1000001, and should be 1000000/,
  ],
  [
    'transactions',
    `update transactions set amount = -amount where kind = 'reversal'`,
    /listed for reversal/,
  ],
  [
    'transactions',
    `delete from transactions where kind = 'reversal'`,
    /listed for reversal .* is 0/,
  ],
  [
    'commissions',
    `update ledger_entries set game_id = 'other' where game_id = '${played.gameId}'`,
    new RegExp(`commission in the ledger for game ${played.gameId} is 0, and should be 4000`),
  ],
  [
    'commissions',
    `update ledger_entries set game_id = '${played.gameId}' where reason = 'refund'`,
    /refund in the ledger .* is 6000, and should be 0/,
  ],
  [
    'tax',
    `update games set taxes = '{"stakes":{"rate":100,"threshold":0}}' where id = '${played.gameId}'`,
    /tax_owed for game 1 is 0, and should be 200/,
  ],
  [
    'tax',
    `update games set tax_withheld = 5 where id = '${voided.gameId}'`,
    /tax_withheld for game 2 is 5, and should be 0/,
  ],
  [
    'wallet days',
    `update wallet_days set day = '2026-03-09' where reason = 'commission' and day = '2026-03-10'`,
    /amount for commission on 2026-03-10 is 0, and should be -4000/,
  ],
  [
    'wallet days',
    `update wallet_days set entries = 2 where reason = 'refund'`,
    /entries for refund on 2026-03-11 is 2/,
  ],
  [
    'daily totals',
    `delete from daily_totals where day = '2026-03-11'`,
    /void_commission for regular games on 2026-03-11 is 0, and should be 6000/,
  ],
  [
    'daily totals',
    `update games set stakes = 1 where id = '${played.gameId}'`,
    /stakes for regular games on 2026-03-10 is 20000, and should be 1/,
  ],
] as const;

describe('the audit', () => {
  it('finds nothing in true books', async () => {
    expect(await auditBooks(api.db)).toEqual([]);
  });

  it.each(FAULTS)(
    'finds, by its check of %s alone, fault %#',
    async (check, statement, message) => {
      const findings = await findingsAfter(statement);
      expect(findings).toContainEqual({ check, message: expect.stringMatching(message) });
      expect(findings.filter((finding) => finding.check !== check)).toEqual([]);
    },
  );

  it('has no check that never fails', () => {
    expect(new Set(FAULTS.map(([check]) => check))).toEqual(new Set(CHECK_NAMES));
  });

  it('finds a transfer that does not cancel out', async () => {
    expect(
      await findingsAfter(`update ledger_entries set amount = amount + 1 where purpose = 'till'`),
    ).toContainEqual({
      check: 'transfers',
      message: expect.stringMatching(/sum of transfer .* is 1,/),
    });
  });

  it('holds every measure against the games', async () => {
    for (const name of MEASURES) {
      const findings = await findingsAfter(
        `update daily_totals set ${name} = ${name} + 1 where hall_id = '${hall.id}'`,
      );
      expect(findings.map(({ message }) => message.split(' ')[1])).toEqual([name, name]);
    }
  });

  it('reads past its first batch of games', async () => {
    const game = await api.db
      .selectFrom('games')
      .selectAll()
      .where('id', '=', played.gameId)
      .executeTakeFirst();
    const copied = Object.keys(game).map(
      (column) => ({ id: "'copy' || n", number: 'n' })[column] ?? column,
    );
    const findings =
      await findingsAfter(`with recursive copies(n) as (select 3 union all select n + 1 from copies where n < 1002)
      insert into games (${Object.keys(game)}) select ${copied} from games, copies where id = '${game.id}'`);
    expect(findings.map(({ message }) => message)).toContain(
      'hall-1: games for regular games on 2026-03-10 is 1, and should be 1001',
    );
  });
});
