/** A device starts no game this long after its last renewal. */
export const RESERVE_LIFE_MS = 72 * 3_600_000;
/** A device keeps what it has delivered for this long, in case the server is restored from a backup. */
export const DELIVERED_KEPT_MS = 30 * 24 * 3_600_000;
export const MAX_BATCH_ITEMS = 100;

/** A reserve is `returned` by its device. The reseller settles one as `refunded` or `forfeited`. */
export const RESERVE_STATUSES = ['active', 'returned', 'refunded', 'forfeited'] as const;
export type ReserveStatus = (typeof RESERVE_STATUSES)[number];

/** Why a reserve is neither refilled nor renewed. Only an overdrawn hall may spend what is left. */
export const RESERVE_HOLDS = ['blocked', 'switchedOff', 'overdrawn'] as const;
export type ReserveHold = (typeof RESERVE_HOLDS)[number];
