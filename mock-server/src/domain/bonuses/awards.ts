import type { EarnedBonus } from '@bingo-hall/shared/games';
import { sum, toBirr } from '@bingo-hall/shared/money';
import type { BonusAward } from '@bingo-hall/shared/plan';
import type { GameRow, Trx } from '../../db/tables';
import { audit } from '../audit/audit';
import type { RequestContext } from '../context/context';
import { readJson, updateGame } from '../games/stored-game';
import { movePool } from '../ledger/ledger';
import { listBonuses, poolOf } from './stored-bonuses';

async function addToLimits(
  trx: Trx,
  day: string,
  bonuses: readonly BonusAward[],
  awards: 1 | -1,
): Promise<void> {
  for (const { id } of bonuses) {
    await trx
      .insertInto('bonus_days')
      .values({ bonus_id: id, day, awards })
      .onConflict((conflict) =>
        conflict
          .columns(['bonus_id', 'day'])
          .doUpdateSet((eb) => ({ awards: eb('bonus_days.awards', '+', awards) })),
      )
      .execute();
  }
}

/** Counts what a new game awards, or holds for how it is won, against each bonus's daily limit. */
export function countAwards(trx: Trx, game: GameRow): Promise<void> {
  const held = readJson(game, 'win_bonuses') ?? [];
  return addToLimits(trx, game.day, [...readJson(game, 'bonus_awards'), ...held], 1);
}

/** They go back to their day's limit, and to their pool if it is still there. */
async function giveBack(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
  awards: readonly BonusAward[],
): Promise<void> {
  const bonuses = await listBonuses(trx, game.hall_id, context.now);
  await addToLimits(trx, game.day, awards, -1);
  for (const { id, amount, isFromPool } of awards) {
    const hasPool = bonuses.find((bonus) => bonus.id === id)?.triggerType === 'bonus-pool';
    if (!isFromPool || !hasPool) continue;
    await movePool(trx, poolOf(game.hall_id, id), amount, {
      id: context.random.id(),
      reason: 'bonus-return',
      at: context.now,
      gameId: game.id,
    });
  }
}

/** For a game that nobody claimed. */
export async function returnBonuses(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
): Promise<void> {
  await giveBack(trx, context, game, readJson(game, 'bonus_awards'));
  const details = { gameId: game.id, amount: toBirr(game.bonus) };
  await audit(trx, context, 'return-bonus', details, game.hall_id);
}

/**
 * For a game that stops being open. The bonuses that its win earned become awards like any other,
 * and the rest of those that it held go back. Gives the row as it then is.
 */
export async function settleWinBonuses(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
  earnedBonuses: readonly EarnedBonus[] = [],
): Promise<GameRow> {
  const held = readJson(game, 'win_bonuses');
  if (!held) return game;
  const earned = held.filter(({ id }) => earnedBonuses.some((bonus) => bonus.id === id));
  const unearned = held.filter((award) => !earned.includes(award));
  await giveBack(trx, context, game, unearned);

  const amounts = earned.map(({ amount }) => amount);
  const changes = {
    prize: sum([game.prize, ...amounts]),
    bonus: sum([game.bonus, ...amounts]),
    bonus_awards: JSON.stringify([...readJson(game, 'bonus_awards'), ...earned]),
  };
  await updateGame(trx, game.id, changes);
  return { ...game, ...changes };
}
