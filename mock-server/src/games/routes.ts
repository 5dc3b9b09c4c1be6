import { seedHashOf } from '@bingo-hall/shared/draw';
import { toBirr } from '@bingo-hall/shared/money';
import type { Routes } from '../http/call';
import { writeOnce } from '../http/idempotency';
import { balanceOf, ledgerAccount } from '../ledger/ledger';
import { getHall } from '../operators/halls';
import { judgeClaim } from './claims';
import { proofOf } from './proof';
import { append, appendFromCaller, eventOf, openRecord, rowsFromCaller } from './record';
import { startGame } from './start';
import { payoutOf, readJson } from './stored-game';
import { betOnWire, gameOnWire, winnersOnWire } from './wire';

export const gameRoutes = {
  async commitment({ db, actor }) {
    return { seedHash: seedHashOf((await getHall(db, actor.id)).next_seed) };
  },

  startGame: (call) => writeOnce(call, { start: call.body }, (trx) => startGame(trx, call)),

  getGame: (call) =>
    call.db.transaction().execute(async (trx) => {
      const record = await openRecord(trx, call, call.params.gameId);
      const { game, table } = record;
      return {
        ...gameOnWire(game, await balanceOf(trx, ledgerAccount(game.hall_id, 'jackpot'))),
        status: game.status,
        bettingAmount: betOnWire(game),
        patterns: readJson(game, 'patterns'),
        events: rowsFromCaller(record).map((row) => eventOf(table, row)),
      };
    }),

  postEvents: (call) =>
    call.db.transaction().execute(async (trx) => {
      const before = await openRecord(trx, call, call.params.gameId);
      const after = await appendFromCaller(trx, call, before, call.body);
      return { received: rowsFromCaller(after).length };
    }),

  isWinner: (call) => call.db.transaction().execute((trx) => judgeClaim(trx, call)),

  endGame(call) {
    const { gameId } = call.params;
    const events = call.body?.events ?? [];
    return writeOnce(call, { end: gameId, events }, async (trx) => {
      const opened = await openRecord(trx, call, gameId);
      const record = await appendFromCaller(trx, call, opened, { from: 0, events });
      const { calls, isEnded } = record.standing;
      const end = { type: 'ended', calls, at: call.now.toISOString() } as const;
      const { game } = await append(trx, call, record, isEnded ? [] : [end]);
      return {
        _id: game.id,
        id: game.id,
        gameId: game.id,
        status: game.status,
        winners: winnersOnWire(game),
        payoutToWinner: toBirr(payoutOf(game)),
        isUnclaimed: game.is_unclaimed === 1,
      };
    });
  },

  proof: ({ db, params }) => proofOf(db, params.gameId),
} satisfies Partial<Routes>;
