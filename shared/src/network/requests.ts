export const REQUEST_KINDS = ['credit', 'void'] as const;
export const REQUEST_STATUSES = ['open', 'granted', 'refused'] as const;
export const PAYMENT_METHODS = ['cash', 'telebirr', 'cbe-birr', 'bank', 'other'] as const;

/** What happened in a hall that its reseller should see once. */
export const ALERT_KINDS = [
  'unclaimedJackpot',
  'redraw',
  'forgedClaim',
  'reserveShort',
  'reserveOverrun',
] as const;
export const ATTENTION_KINDS = [
  'creditRequest',
  'voidRequest',
  'lowCredit',
  ...ALERT_KINDS,
  'refusedDelivery',
] as const;

/** The inspect attempt that the server notes itself. The others are named after the keys pressed. */
export const FORGED_CLAIM = 'forged-claim';

/** A hall needs attention when its credit would last less than this, at its own pace. */
export const LOW_CREDIT_DAYS = 3;
export const PACE_DAYS = 7;
