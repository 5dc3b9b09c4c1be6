import type { GameMark } from '@bingo-hall/shared/reports';
import { sql, type RawBuilder } from 'kysely';
import type { Measure } from '../../db/measure-columns';

interface Mark {
  /** The measure that counts such games. */
  readonly count: Measure;
  /** It has no parameters, since SQLite uses a partial index only when the condition's text matches. */
  readonly sql: RawBuilder<boolean>;
}

export const MARKS: Record<GameMark, Mark> = {
  open: { count: 'open_games', sql: sql`status = 'pending'` },
  unclaimed: { count: 'unclaimed_games', sql: sql`is_unclaimed = 1` },
  redraw: { count: 'redraws', sql: sql`is_redraw = 1` },
  withdrawnWin: { count: 'withdrawn_wins', sql: sql`has_withdrawn_win = 1` },
  lateWin: { count: 'late_wins', sql: sql`has_late_win = 1` },
  claimAfterEnd: { count: 'claims_after_end', sql: sql`has_claim_after_end = 1` },
  unsoldClaim: { count: 'unsold_claims', sql: sql`has_unsold_claim = 1` },
  offline: { count: 'offline_games', sql: sql`is_offline = 1` },
  free: { count: 'free_games', sql: sql`is_free = 1` },
  bonus: { count: 'bonus_games', sql: sql`bonus > 0 and is_unclaimed = 0` },
  void: { count: 'void_games', sql: sql`status = 'void'` },
};
