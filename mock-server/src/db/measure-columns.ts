/** The columns of `daily_totals` that are added up. */
export const MEASURES = [
  'games',
  'stakes',
  'commission',
  'profit',
  'sponsor',
  'bonus',
  'pool_in',
  'pool_out',
  'prizes_paid',
  'open_prizes',
  'unclaimed_prizes',
  'tax_withheld',
  'tax_owed',
  'open_games',
  'unclaimed_games',
  'redraws',
  'withdrawn_wins',
  'late_wins',
  'claims_after_end',
  'unsold_claims',
  'offline_games',
  'free_games',
  'free_stakes',
  'bonus_games',
  'void_games',
  'void_commission',
] as const;
export type Measure = (typeof MEASURES)[number];

/** What games add up to: counts, and amounts of santim. Every report is made from these. */
export type Measures = Readonly<Record<Measure, number>>;

export function measuresFrom(valueOf: (name: Measure) => number): Measures {
  return Object.fromEntries(MEASURES.map((name) => [name, valueOf(name)])) as Measures;
}

export const NO_MEASURES = measuresFrom(() => 0);
