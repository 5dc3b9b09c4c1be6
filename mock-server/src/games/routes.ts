import { seedHashOf } from '@bingo-hall/shared/draw';
import { toBirr } from '@bingo-hall/shared/money';
import type { Routes } from '../http/call';
import { writeOnce } from '../http/idempotency';
import { balanceOf, ledgerAccount } from '../ledger/ledger';
import { getHall } from '../operators/halls';
import { judgeClaim } from './claims';
import { describeNextGame } from './next-game';
import { proofOf } from './proof';
import {
  append,
  appendFromCaller,
  eventOf,
  furthestCall,
  openRecord,
  readRecord,
  rowsFromCaller,
} from './record';
import { startGame } from './start';
import { getGame, payoutOf, readJson } from './stored-game';
import { betOnWire, gameOnWire, winnersOnWire } from './wire';

export const gameRoutes = {
  async commitment({ db, actor }) {
    return { seedHash: seedHashOf((await getHall(db, actor.id)).next_seed) };
  },

  startGame: (call) => writeOnce(call, { start: call.body }, (trx) => startGame(trx, call)),

  nextGame: ({ db, actor, now }) => describeNextGame(db, actor.id, now),

  async getGame({ db, actor, params }) {
    const record = await readRecord(db, await getGame(db, params.gameId, actor.id));
    const { game, table } = record;
    return {
      ...gameOnWire(game, await balanceOf(db, ledgerAccount(game.hall_id, 'jackpot'))),
      status: game.status,
      bettingAmount: betOnWire(game),
      patterns: readJson(game, 'patterns'),
      events: rowsFromCaller(record).map((row) => eventOf(table, row)),
    };
  },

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
      const calls = furthestCall(record);
      const end = { type: 'ended', calls, at: call.now.toISOString() } as const;
      const { game } = await append(trx, call, record, record.standing.isEnded ? [] : [end]);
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
