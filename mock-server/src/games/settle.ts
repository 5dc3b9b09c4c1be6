import { winnersShare, type Standing } from '@bingo-hall/shared/games';
import { sum } from '@bingo-hall/shared/money';
import { returnBonuses } from '../bonuses/awards';
import { compiledOnce } from '../db/compiled';
import { flag, type GameRow, type Trx } from '../db/tables';
import type { Call } from '../http/call';
import { returnUnclaimedJackpot } from '../jackpots/pool';
import { countGame } from '../reports/daily-totals';
import { betOn, type Winner } from './stored-game';

type Outcome = Pick<
  GameRow,
  | 'id'
  | 'status'
  | 'ended_at'
  | 'winners'
  | 'paid'
  | 'is_unclaimed'
  | Extract<keyof GameRow, `has_${string}`>
>;

const saveOutcome = compiledOnce((db, { id, ...changes }: Outcome) =>
  db.updateTable('games').set(changes).where('id', '=', id),
);

/** Brings a game's row, and at its end the money, in line with where its record stands. */
export async function settle(
  trx: Trx,
  call: Call,
  game: GameRow,
  standing: Standing,
): Promise<GameRow> {
  const { win, claims } = standing;
  const winners = winnersOf(game, win?.cards ?? []);
  const isEnding = standing.isEnded && game.status === 'pending';
  const isUnclaimed = standing.isEnded && !win && game.house_win === 0;

  const outcome: Outcome = {
    id: game.id,
    winners: JSON.stringify(winners),
    paid: sum(winners.map(({ amount }) => amount)),
    is_unclaimed: flag(isUnclaimed),
    has_withdrawn_win: flag(standing.hasWithdrawnWin),
    has_late_win: flag(win !== undefined && win.calls > game.winning_calls),
    has_claim_after_end: flag(claims.some((claim) => claim.isAfterEnd)),
    status: isEnding ? 'finished' : game.status,
    ended_at: isEnding ? call.now.toISOString() : game.ended_at,
  };
  const columns = Object.keys(outcome) as (keyof Outcome)[];
  if (columns.every((column) => outcome[column] === game[column])) return game;

  const settled = { ...game, ...outcome };
  await saveOutcome(trx, outcome);
  await countGame(trx, settled, game);
  if (isEnding && isUnclaimed) {
    if (game.kind === 'jackpot') await returnUnclaimedJackpot(trx, call, game);
    if (game.bonus > 0) await returnBonuses(trx, call, game);
  }
  return settled;
}

function winnersOf(game: GameRow, cards: readonly number[]): Winner[] {
  const price = {
    prize: game.prize,
    multiplier: game.multiplier ?? undefined,
    wholeBirrPrizes: game.whole_birr_prizes === 1,
  };
  return cards.map((card) => ({
    card,
    amount: winnersShare(price, betOn(game, card), cards.length),
  }));
}
