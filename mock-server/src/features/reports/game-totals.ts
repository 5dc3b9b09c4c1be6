import type { GameFilter, TotalsOnWire } from '@bingo-hall/shared/contract';
import { NO_MEASURES } from '../../db/measure-columns';
import type { Db } from '../../db/tables';
import { sumsOf } from '../../domain/games/count-game';
import { isInDailyTotals } from '../../domain/games/game-filter';
import { gamesMatching } from '../../domain/games/game-list';
import { ALL_SUMS, totalOf } from '../../domain/totals/daily-totals';
import { addUp } from '../../domain/totals/hall-figures';
import { totalsOnWire, type Sums } from '../../domain/totals/profit-table';

/** Reads the games themselves only where the daily totals cannot answer, and then a slice to a step. */
export async function* addUpGames(
  db: Db,
  hallId: string,
  filter: GameFilter = {},
): AsyncGenerator<void, TotalsOnWire> {
  if (isInDailyTotals(filter)) {
    return totalsOnWire(await totalOf(db, { ...filter, hallId }, ALL_SUMS));
  }
  let sums: Sums = { ...NO_MEASURES, house_profit: 0, multiplier_profit: 0 };
  for await (const games of gamesMatching(db, hallId, filter)) {
    sums = addUp([sums, ...games.map(sumsOf)], ALL_SUMS);
    yield;
  }
  return totalsOnWire(sums);
}
