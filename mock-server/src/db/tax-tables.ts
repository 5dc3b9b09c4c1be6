import type { BasisPoints, Santim } from '@bingo-hall/shared/money';
import type { TaxBase } from '@bingo-hall/shared/tax';
import type { Flag, Instant } from './tables';

export interface TaxRuleRow {
  id: string;
  hall_id: string;
  base: TaxBase;
  from_day: string;
  rate: BasisPoints;
  threshold: Santim;
  /** A game has started under it. */
  is_used: Flag;
  created_at: Instant;
}
