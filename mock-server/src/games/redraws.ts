import type { GameOrder } from '@bingo-hall/shared/games';
import { sha256Hex } from '../auth/secrets';
import type { HallRow, Trx } from '../db/tables';
import { MARKS } from '../reports/marks';

export function lineupHashOf({ kind, cards }: GameOrder): string {
  return sha256Hex(`${kind} ${cards.toSorted((a, b) => a - b).join()}`);
}

/** A cashier can look ahead in a draw, so the owner is told of any second try with the same cards. */
export async function isRedraw(trx: Trx, hall: HallRow, lineupHash: string): Promise<boolean> {
  const twins = trx
    .selectFrom('games')
    .select('id')
    .where('hall_id', '=', hall.account_id)
    .where('lineup_hash', '=', lineupHash);
  const open = twins.where(MARKS.open.sql);
  const unclaimedLast = twins
    .where('number', '=', hall.games_started)
    .where('status', '<>', 'pending')
    .where('winners', '=', '[]')
    .where('house_win', '=', 0);
  return (await open.unionAll(unclaimedLast).limit(1).execute()).length > 0;
}
