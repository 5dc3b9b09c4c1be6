import type { AnswerOf } from '@bingo-hall/shared/contract';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { toBirr } from '@bingo-hall/shared/money';
import type { Db, Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { eventOf, getRecord, eventsFromCaller, type GameRecord } from '../../domain/games/record';
import { isReplay } from '../../domain/games/redraws';
import { payoutOf, updateGame } from '../../domain/games/stored-game';
import { betOnWire, gameOnWire, winnersOnWire } from '../../domain/games/wire';
import { getHall } from '../../domain/halls/halls';
import { balanceOf, ledgerAccount } from '../../domain/ledger/ledger';
import { appendEnd, appendFromCaller, openRecord } from '../../domain/play/append-events';
import { recordUnsoldClaim } from '../../domain/play/unsold-claims';
import { isRefusal } from '../../plumbing/http/refused';
import { claimsElsewhere, judgeClaim, watchingForForgery } from './claims';
import { admitDevice, admittedEvents, isHeldByAnother, recordForHeartbeat } from './devices';
import { describeNextGame } from './next-game';
import { proofOf } from './proof';
import { SHORT_START, shortEnd } from './short-answers';
import { startGame } from './start';

async function gameSoFar(db: Db, record: GameRecord): Promise<AnswerOf<'getGame'>> {
  const { game, plan } = record;
  return {
    ...gameOnWire(game, await balanceOf(db, ledgerAccount(game.hall_id, 'jackpot'))),
    isReplay: await isReplay(db, game),
    status: game.status,
    ...betOnWire(game),
    patterns: [...plan.patterns],
    events: eventsFromCaller(record).map((event) => eventOf(plan, event)),
  };
}

async function appendPostedEvents(trx: Trx, context: ContextOf<'postEvents'>): Promise<GameRecord> {
  const before = await openRecord(trx, context, context.params.gameId);
  await admitDevice(trx, before.game, context.body.deviceId);
  return appendFromCaller(trx, context, before, admittedEvents(before.game, context.body));
}

async function endGame(
  trx: Trx,
  context: ContextOf<'endGame'>,
  dropKey: () => void,
): Promise<AnswerOf<'endGame'>> {
  const opened = await openRecord(trx, context, context.params.gameId);
  if (opened.game.status !== 'pending') dropKey();
  await admitDevice(trx, opened.game, context.body?.deviceId);
  const sent = admittedEvents(opened.game, context.body ?? {});
  const record = await appendFromCaller(trx, context, opened, sent);
  const { game } = await appendEnd(trx, context, record);
  return {
    ...{ _id: game.id, id: game.id, gameId: game.id, status: game.status },
    winners: winnersOnWire(game),
    payoutToWinner: toBirr(payoutOf(game)),
    isUnclaimed: game.is_unclaimed === 1,
  };
}

export const gameRoutes = {
  async commitment({ db, hallId }) {
    return { seedHash: seedHashOf((await getHall(db, hallId)).next_seed) };
  },

  startGame: (context) =>
    writeOnce(context, { start: context.body }, (trx) => startGame(trx, context), SHORT_START),

  nextGame: async (context) => describeNextGame(context, await getHall(context.db, context.hallId)),

  getGame: async ({ db, hallId, params }) =>
    gameSoFar(db, await getRecord(db, params.gameId, hallId)),

  takeOver: (context) =>
    context.db.transaction().execute(async (trx) => {
      const record = await openRecord(trx, context, context.params.gameId);
      const { game } = record;
      if (game.status === 'pending' && game.device_id !== context.body.deviceId) {
        await updateGame(trx, game.id, { device_id: context.body.deviceId });
        await audit(trx, context, 'take-over-game', { gameId: game.id, gameNumber: game.number });
      }
      const wasElsewhere = isHeldByAnother(game, context.body.deviceId);
      return { ...(await gameSoFar(trx, record)), wasElsewhere };
    }),

  async postEvents(context) {
    const record =
      (await recordForHeartbeat(context)) ??
      (await watchingForForgery(
        context,
        context.db.transaction().execute((trx) => appendPostedEvents(trx, context)),
      ));
    return {
      received: eventsFromCaller(record).length,
      status: record.game.status,
      claimsElsewhere: claimsElsewhere(record),
    };
  },

  isWinner: (context) =>
    watchingForForgery(
      context,
      context.db.transaction().execute((trx) => judgeClaim(trx, context)),
    ).catch(async (error: unknown) => {
      if (!isRefusal(error, 'cardNotPlaying')) throw error;
      const { gameId, cardNumber: card } = context.params;
      const claim = { gameId, card, calls: context.body.calledNumbers.length };
      await context.db.transaction().execute((trx) => recordUnsoldClaim(trx, context, claim));
      throw error;
    }),

  endGame(context) {
    const request = { end: context.params.gameId, events: context.body?.events ?? [] };
    return watchingForForgery(
      context,
      writeOnce(
        context,
        request,
        (trx, dropKey) => endGame(trx, context, dropKey),
        shortEnd(context.params.gameId),
      ),
    );
  },

  proof: ({ db, params }) => proofOf(db, params.gameId),
} satisfies Partial<Routes>;
