import { formatBirr, fromBirr } from './santim';

/** `20`, or `10–50` for a game whose cards had different bets. */
export function betRangeText(betBirr: number | readonly number[]): string {
  const bets = [betBirr].flat();
  const ends = new Set([Math.min(...bets), Math.max(...bets)]);
  return [...ends].map((end) => formatBirr(fromBirr(end))).join('–');
}
