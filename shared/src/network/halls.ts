import { usernameKey } from '../access';

export const MIN_TOP_UP_BIRR = 10_000;
export const DEFAULT_SHARE_RATE = 0.175;
export const DEFAULT_HOST_PREFIX = 'hawassa';
export const MAX_PREFIXES = 20;

/** 20% to 90% in steps of 5%, as fractions. */
export const COMMISSION_RATES = Array.from({ length: 15 }, (_, step) => (20 + 5 * step) / 100);

/** `current` is neither test nor retired. Without a group, only test accounts are left out. */
export const HALL_GROUPS = ['current', 'blocked', 'retired', 'test'] as const;

export const HALL_SORT_FIELDS = [
  'username',
  'wallet',
  'commissionRate',
  'lastLoginTime',
  'gamesToday',
  'todayProfit',
  'weekProfit',
  'monthProfit',
  'totalProfit',
] as const;

export const TRANSACTION_KINDS = ['top-up', 'issue', 'reversal'] as const;

export function hasPrefix(username: string, prefix: string): boolean {
  return usernameKey(username).startsWith(usernameKey(prefix));
}

/** Two resellers with overlapping prefixes would share a hall. */
export function prefixesOverlap(one: string, other: string): boolean {
  return hasPrefix(one, other) || hasPrefix(other, one);
}

/** A form only suggests these flags from the name. The server never sets one from a name. */
export function suggestedFlags(username: string): { isTest: boolean; isRetired: boolean } {
  const name = usernameKey(username);
  return { isTest: name.endsWith('test'), isRetired: name.endsWith('-old') };
}
