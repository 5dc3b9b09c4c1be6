import { expect, it } from 'vitest';
import { isExpired, readClock, renewedClock } from './clock';

const HOUR = 3_600_000;
const YEAR = 365 * 24;

/** Each reading is the hours that the device shows, and those played since the last. Gives the hours told. */
function tell(...readings) {
  let clock = renewedClock(1000 * HOUR, 1000 * HOUR, 0);
  return readings.map(([shown, played]) => {
    clock = readClock(clock, shown * HOUR, played * HOUR);
    return isExpired(clock) ? 'expired' : clock.readAt / HOUR - 1000;
  });
}

it("tells the server's time, and expires 72 hours after the renewal", () => {
  expect(tell([5, 1], [71, 0], [72, 0])).toEqual([5, 71, 'expired']);
});

it('goes on from where it was when a power cut resets the date', () => {
  expect(tell([5, 1], [-YEAR, 0], [2 - YEAR, 2])).toEqual([5, 5, 7]);
});

it('counts play time, however often the date is set back', () => {
  expect(tell([0, 30], [0, 30], [0, 30])).toEqual([30, 60, 'expired']);
});

it('forgives one leap forward and its correction, but not a second leap', () => {
  expect(tell([YEAR, 1], [3, 2], [YEAR, 0])).toEqual([1, 3, 'expired']);
});

it('plays again once a date that was days ahead is corrected', () => {
  expect(tell([100, 1], [2, 1])).toEqual(['expired', 2]);
});
