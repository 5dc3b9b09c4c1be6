import { fromBirr } from '@bingo-hall/shared/money';
import { isOnReserve, reserve } from '../hall/reserve';
import type { Hall } from './hall';

/**
 * What the next game can be paid from, in santim. A short wallet falls back on this laptop's
 * reserve. Undefined while that is in use, since it gives its own warnings.
 */
export function creditOf(hall: Hall): number | undefined {
  const next = hall.nextGame.value.value;
  if (!next || isOnReserve.value) return undefined;
  return reserve.value ? next.wallet + fromBirr(next.reserve ?? 0) : next.wallet;
}
