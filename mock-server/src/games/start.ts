import { addisDay } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { KINDS } from '@bingo-hall/shared/games';
import { minus, sum, toBirr, ZERO } from '@bingo-hall/shared/money';
import { mayOverdraw, planGame, type HallTerms, type Movement } from '@bingo-hall/shared/plan';
import { refusal, type RefusalCode } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import { countAwards } from '../bonuses/awards';
import { openOffers } from '../bonuses/offers';
import { getDeck } from '../cards/decks';
import { compiledOnce, only } from '../db/compiled';
import { flag, type GameRow, type Trx } from '../db/tables';
import { dueFreeGame, useFreeGame } from '../free-games/schedule';
import type { Call, CallTo } from '../http/call';
import { Refused } from '../http/refused';
import { getJackpot, isJackpotHeld, liftJackpotHold } from '../jackpots/pool';
import { balanceOf, ledgerAccount, movePool, transfer } from '../ledger/ledger';
import { lockHall, moveOnToNextGame, rulesOf } from '../operators/halls';
import { findPatterns } from '../patterns/hall-patterns';
import { countGame } from '../reports/daily-totals';
import { raiseAlert } from '../requests/alerts';
import { isRedraw, lineupHashOf } from './redraws';
import { insertGame } from './stored-game';
import { columnsOfPlan, UNPLAYED_COLUMNS } from './stored-plan';
import { gameOnWire, orderFromWire } from './wire';

type StartCall = CallTo<'startGame'>;

const REFUSAL_STATUSES: Partial<Record<RefusalCode, number>> = {
  staleSeed: 409,
  jackpotNeedsOwner: 403,
};

const selectBlock = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('accounts').select('blocked_by').where('id', '=', id),
);

/** Loads the hall's terms, has `planGame` decide the game, and stores the plan. */
export async function startGame(trx: Trx, call: StartCall): Promise<AnswerOf<'startGame'>> {
  const { actor, hallId, now, random, body } = call;
  const hall = await lockHall(trx, hallId);
  const order = orderFromWire(body, await findPatterns(trx, hallId, body.winningPatterns));
  const lineupHash = lineupHashOf(order);
  const [account, deck, jackpot, balance, freeGame, bonuses, isSecondTry] = await Promise.all([
    selectBlock(trx, { id: hallId }).then(only),
    getDeck(trx, hall.deck_id),
    getJackpot(trx, hall),
    balanceOf(trx, ledgerAccount(hallId, 'wallet')),
    dueFreeGame(trx, hallId, now),
    openOffers(trx, hallId, now),
    isRedraw(trx, hall, lineupHash),
  ]);
  // The request was admitted before its body arrived, and the hall may have been blocked since.
  if (account.blocked_by) throw new Refused(refusal('accountBlocked'), 403);

  const terms: HallTerms = {
    deck,
    jackpot,
    bonuses,
    commissionRate: hall.commission_rate,
    rules: rulesOf(hall),
    isFreeGameDue: freeGame !== undefined,
    isJackpotHeld: isJackpotHeld(hall, actor.gate),
    wallet: { balance, mayOverdraw: mayOverdraw(actor.role) },
  };
  const seeds = {
    serverSeed: hall.next_seed,
    clientSeed: body.clientSeed,
    seedHash: body.seedHash,
  };
  const { plan, refusal: refused } = planGame(order, terms, seeds);
  if (refused) throw new Refused(refused, REFUSAL_STATUSES[refused.code]);

  const game: GameRow = {
    id: random.id(),
    hall_id: hallId,
    number: hall.games_started + 1,
    day: addisDay(now),
    created_at: now.toISOString(),
    deck_id: hall.deck_id,
    call_speed_ms: body.callSpeed,
    lineup_hash: lineupHash,
    is_redraw: flag(isSecondTry),
    ...columnsOfPlan(plan, seeds),
    ...UNPLAYED_COLUMNS,
  };
  if (KINDS[plan.kind].paysJackpot) await liftJackpotHold(trx, hall);
  for (const movement of plan.movements) await postMovement(trx, call, game, movement);
  await insertGame(trx, game);
  await countAwards(trx, game, 1);
  if (freeGame && plan.isFree) await useFreeGame(trx, freeGame, game);
  await moveOnToNextGame(trx, { id: hallId, next_seed: random.hex(), games_started: game.number });
  await countGame(trx, game);
  if (game.is_redraw) await raiseAlert(trx, call, 'redraw', game);
  await audit(trx, call, 'start-game', { gameId: game.id, commission: toBirr(game.commission) });

  return gameOnWire(game, sum([jackpot.pool, game.to_pool]));
}

function postMovement(
  trx: Trx,
  { actor, now, random }: Call,
  game: GameRow,
  { account, change, reason }: Movement,
): Promise<void> {
  const details = { id: random.id(), reason, gameId: game.id, at: now };
  const own = ledgerAccount(game.hall_id, account);
  if (account !== 'wallet') return movePool(trx, own, change, details);
  return transfer(trx, {
    ...details,
    from: own,
    to: ledgerAccount(game.hall_id, 'commission'),
    amount: minus(ZERO, change),
    mayOverdraw: mayOverdraw(actor.role),
  });
}
