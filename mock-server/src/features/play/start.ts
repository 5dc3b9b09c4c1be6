import { addisDay } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { KINDS } from '@bingo-hall/shared/games';
import { minus, sum, toBirr, ZERO } from '@bingo-hall/shared/money';
import { mayOverdraw, planGame, type HallTerms, type Movement } from '@bingo-hall/shared/plan';
import { refusal, type RefusalCode } from '@bingo-hall/shared/refusals';
import { taxesOn } from '@bingo-hall/shared/tax';
import { compiledOnce, only } from '../../db/compiled';
import { flag, type GameRow, type HallRow, type Trx } from '../../db/tables';
import { raiseAlert } from '../../domain/audit/alerts';
import { audit } from '../../domain/audit/audit';
import { countAwards } from '../../domain/bonuses/awards';
import { openOffers } from '../../domain/bonuses/offers';
import { actsAsOwner, type Actor } from '../../domain/context/actor';
import type { RequestContext, ContextOf } from '../../domain/context/context';
import { getDeck } from '../../domain/decks/decks';
import { dueFreeGame, useFreeGame } from '../../domain/free-games/schedule';
import { countGame } from '../../domain/games/count-game';
import { isRedraw, isReplay, lineupHashOf } from '../../domain/games/redraws';
import { insertGame } from '../../domain/games/stored-game';
import { columnsOfPlan, UNPLAYED_COLUMNS } from '../../domain/games/stored-plan';
import { gameOnWire, orderFromWire } from '../../domain/games/wire';
import { lockHall, moveOnToNextGame, rulesOf } from '../../domain/halls/halls';
import { getJackpot, isJackpotHeld, liftJackpotHold } from '../../domain/jackpots/pool';
import { balanceOf, ledgerAccount, movePool, transfer } from '../../domain/ledger/ledger';
import { findPatterns } from '../../domain/patterns/hall-patterns';
import { markTaxRulesUsed, taxRulesOf } from '../../domain/tax/tax-rules';
import { Refused } from '../../plumbing/http/refused';

type StartContext = ContextOf<'startGame'>;

const REFUSAL_STATUSES: Partial<Record<RefusalCode, number>> = {
  staleSeed: 409,
  jackpotNeedsOwner: 403,
};

const selectBlock = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('accounts').select('blocked_by').where('id', '=', id),
);

function refuseWithoutTill(hall: HallRow, { cashier }: Actor): void {
  if (!hall.requires_cashier) return;
  if (!cashier) throw new Refused(refusal('cashierNeeded'), 403);
  if (!hall.open_shift_id) throw new Refused(refusal('shiftNeeded'));
}

/** Loads the hall's terms, has `planGame` decide the game, and stores the plan. */
export async function startGame(trx: Trx, context: StartContext): Promise<AnswerOf<'startGame'>> {
  const { actor, hallId, now, random, body } = context;
  const hall = await lockHall(trx, hallId);
  refuseWithoutTill(hall, actor);
  const order = orderFromWire(body, await findPatterns(trx, hallId, body.winningPatterns));
  const lineupHash = lineupHashOf(order);
  const [account, deck, jackpot, balance, freeGame, offers, isSecondTry, taxRules] =
    await Promise.all([
      selectBlock(trx, { id: hallId }).then(only),
      getDeck(trx, hall.deck_id),
      getJackpot(trx, hall),
      balanceOf(trx, ledgerAccount(hallId, 'wallet')),
      dueFreeGame(trx, hallId, now),
      openOffers(trx, hallId, now),
      isRedraw(trx, hall, lineupHash),
      taxRulesOf(trx, hallId),
    ]);
  // The request was admitted before its body arrived, and the hall may have been blocked since.
  if (account.blocked_by) throw new Refused(refusal('accountBlocked'), 403);

  const terms: HallTerms = {
    deck,
    jackpot,
    ...offers,
    commissionRate: hall.commission_rate,
    rules: rulesOf(hall),
    taxes: taxesOn(addisDay(now), taxRules),
    isFreeGameDue: freeGame !== undefined,
    isJackpotHeld: isJackpotHeld(hall, actor),
    isByOwner: actsAsOwner(actor),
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
    cashier_id: actor.cashier?.id ?? null,
    shift_id: hall.open_shift_id,
    deck_id: hall.deck_id,
    call_speed_ms: body.callSpeed,
    lineup_hash: lineupHash,
    is_redraw: flag(isSecondTry),
    is_offline: 0,
    answerable_id: null,
    ...columnsOfPlan(plan, seeds),
    ...UNPLAYED_COLUMNS,
  };
  if (KINDS[plan.kind].paysJackpot) await liftJackpotHold(trx, hall);
  for (const movement of plan.movements) await postMovement(trx, context, game, movement);
  await insertGame(trx, game);
  await markTaxRulesUsed(trx, taxRules, game.day);
  await countAwards(trx, game);
  if (freeGame && plan.isFree) await useFreeGame(trx, freeGame, game);
  await moveOnToNextGame(trx, { id: hallId, next_seed: random.hex(), games_started: game.number });
  await countGame(trx, game);
  if (game.is_redraw) await raiseAlert(trx, context, 'redraw', game);
  await audit(trx, context, 'start-game', { gameId: game.id, commission: toBirr(game.commission) });

  const pool = sum([jackpot.pool, game.to_pool]);
  return { isReplay: await isReplay(trx, game), ...gameOnWire(game, pool) };
}

function postMovement(
  trx: Trx,
  { actor, now, random }: RequestContext,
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
