import { lineupOf, type GameOrder } from '@bingo-hall/shared/games';
import { sql } from 'kysely';
import { compiledOnce } from '../../db/compiled';
import type { Db, GameRow, HallRow, Trx } from '../../db/tables';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { MARKS } from '../totals/marks';

export function lineupHashOf(order: GameOrder): string {
  return sha256Hex(lineupOf(order));
}

const selectTwin = compiledOnce((db, of: { hallId: string; lineupHash: string; last: number }) => {
  const twins = db
    .selectFrom('games')
    .select('id')
    .where('hall_id', '=', of.hallId)
    .where('lineup_hash', '=', of.lineupHash);
  const lastIfUnwon = twins
    .where('number', '=', of.last)
    .where(sql<boolean>`status <> 'pending' and winners = '[]' and house_win = 0`);
  return twins.where(MARKS.open.sql).unionAll(lastIfUnwon).limit(1);
});

/** A cashier can look ahead in a draw, so the owner is told of any second try with the same cards. */
export async function isRedraw(trx: Trx, hall: HallRow, lineupHash: string): Promise<boolean> {
  return (
    (await selectTwin(trx, { hallId: hall.account_id, lineupHash, last: hall.games_started }))
      .length > 0
  );
}

/** Whether a redraw follows a game that was ended for a wrong setup. The owner's mark stays a redraw. */
export async function isReplay(db: Db, game: GameRow): Promise<true | undefined> {
  if (!game.is_redraw) return undefined;
  const request = await db
    .selectFrom('games')
    .innerJoin('requests', 'requests.game_id', 'games.id')
    .select('requests.id')
    .where('games.hall_id', '=', game.hall_id)
    .where('games.number', '=', game.number - 1)
    .where('games.lineup_hash', '=', game.lineup_hash)
    .executeTakeFirst();
  return request && true;
}
