import { cardsNumbered, type Card } from '@bingo-hall/shared/cards';
import { KINDS } from '@bingo-hall/shared/games';
import { minus, sum, ZERO } from '@bingo-hall/shared/money';
import type { GamePlan, GameSeeds, PlanToSettle, Settlement } from '@bingo-hall/shared/plan';
import { taxOwedOn } from '@bingo-hall/shared/tax';
import { sql, type RawBuilder } from 'kysely';
import { queuedWrite } from '../../db/compiled';
import { packBalls, unpackBalls } from '../../db/packed-balls';
import { flag, type GameRow } from '../../db/tables';
import { readJson } from './stored-game';

// Where a plan and its settlement become the columns of a game, and a row becomes a plan again.

export const UNPLAYED_COLUMNS = {
  status: 'pending',
  ended_at: null,
  device_id: null,
  pool_owed: ZERO,
  settled_shift_id: null,
  has_unsold_claim: 0,
  winners: '[]',
  paid: ZERO,
  tax_withheld: ZERO,
  is_unclaimed: 0,
  has_withdrawn_win: 0,
  has_late_win: 0,
  has_claim_after_end: 0,
} as const satisfies Partial<GameRow>;

/** The server fills these in by itself: they say where, when and by whom a game was played. */
type IdentityColumn =
  | 'id'
  | 'hall_id'
  | 'number'
  | 'day'
  | 'created_at'
  | 'cashier_id'
  | 'shift_id'
  | 'deck_id'
  | 'call_speed_ms'
  | 'lineup_hash'
  | 'is_redraw'
  | 'is_offline'
  | 'answerable_id';

type PlanColumns = Omit<GameRow, IdentityColumn | keyof typeof UNPLAYED_COLUMNS>;

export function columnsOfPlan(plan: GamePlan, seeds: GameSeeds): PlanColumns {
  const { hasBetPerCard } = KINDS[plan.kind];
  return {
    kind: plan.kind,
    cards: JSON.stringify(plan.cards.map(({ number }) => number)),
    card_count: plan.cards.length,
    bet: hasBetPerCard ? ZERO : (plan.bets[0] ?? ZERO),
    card_bets: hasBetPerCard ? JSON.stringify(plan.bets) : null,
    patterns: JSON.stringify(plan.patterns),
    last_ball_only: flag(plan.lastBallOnly),

    commission_rate: plan.commissionRate,
    stakes: plan.stakes,
    commission: plan.commission,
    prize: plan.prize,
    bonus: plan.bonus,
    bonus_awards: JSON.stringify(plan.awards),
    win_bonuses: plan.winBonuses ? JSON.stringify(plan.winBonuses) : null,
    is_free: flag(plan.isFree),
    whole_birr_prizes: flag(plan.wholeBirrPrizes),
    to_pool: plan.toPool,
    multiplier: plan.multiplier ?? null,
    taxes: plan.taxes ? JSON.stringify(plan.taxes) : null,
    tax_owed: taxOwedOn(plan, plan.taxes),

    draw_version: plan.drawVersion,
    server_seed: seeds.serverSeed,
    client_seed: JSON.stringify(seeds.clientSeed),
    balls: packBalls(plan.balls),
    house_cards: JSON.stringify(plan.houseCards),
    winning_calls: plan.winningCalls,
    winning_card: plan.winningCard,
    house_win: flag(plan.houseWin),
  };
}

/** The row of a game that has ended includes the bonuses that its win earned, and its start did not. */
function prizeAtStart(game: GameRow): Pick<GameRow, 'prize' | 'bonus'> {
  const isAwarded = ({ id }: { id: string }): boolean =>
    readJson(game, 'bonus_awards').some((award) => award.id === id);
  const held = readJson(game, 'win_bonuses') ?? [];
  const earned = sum(held.filter(isAwarded).map(({ amount }) => amount));
  return { prize: minus(game.prize, earned), bonus: minus(game.bonus, earned) };
}

export function asStarted(game: GameRow): GameRow {
  return { ...game, ...prizeAtStart(game) };
}

export function planOfRow(game: GameRow, deck: readonly Card[]): PlanToSettle {
  const cards = cardsNumbered(deck, readJson(game, 'cards'));
  return {
    kind: game.kind,
    cards,
    bets: readJson(game, 'card_bets') ?? cards.map(() => game.bet),
    patterns: readJson(game, 'patterns'),
    lastBallOnly: game.last_ball_only === 1,
    ...prizeAtStart(game),
    winBonuses: readJson(game, 'win_bonuses') ?? undefined,
    wholeBirrPrizes: game.whole_birr_prizes === 1,
    multiplier: game.multiplier ?? undefined,
    prizeTax: readJson(game, 'taxes')?.prize,
    balls: unpackBalls(game.balls),
    winningCalls: game.winning_calls,
    houseWin: game.house_win === 1,
  };
}

export type Outcome = Pick<
  GameRow,
  | 'id'
  | Exclude<
      keyof typeof UNPLAYED_COLUMNS,
      'device_id' | 'pool_owed' | 'settled_shift_id' | 'has_unsold_claim'
    >
>;

export function outcomeOf(game: GameRow, settlement: Settlement, now: Date): Outcome {
  const isEnding = settlement.isEnded && game.status === 'pending';
  return {
    id: game.id,
    status: isEnding ? 'finished' : game.status,
    ended_at: isEnding ? now.toISOString() : game.ended_at,
    winners: JSON.stringify(settlement.winners),
    paid: settlement.paid,
    tax_withheld: settlement.taxWithheld,
    is_unclaimed: flag(settlement.isUnclaimed),
    has_withdrawn_win: flag(settlement.hasWithdrawnWin),
    has_late_win: flag(settlement.hasLateWin),
    has_claim_after_end: flag(settlement.hasClaimAfterEnd),
  };
}

/** A prize belongs to the shift in which it was won, since that till paid it. One that is set already stays. */
const settledShift = (paid: number): RawBuilder<string | null> => sql`case
  when paid = ${paid} then settled_shift_id when 0 = cast(${paid} as bigint) then null
  else coalesce(settled_shift_id, (select open_shift_id from halls where account_id = games.hall_id)) end`;

export const saveOutcome = queuedWrite((db, { id, ...changes }: Outcome) =>
  db
    .updateTable('games')
    .set({ ...changes, settled_shift_id: settledShift(changes.paid) })
    .where('id', '=', id),
);
