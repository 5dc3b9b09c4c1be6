import { RESERVE_LIFE_MS } from './limits';

/** How a device tells the server's time without the server. All are milliseconds. */
export interface DeviceClock {
  /** The server's time at the last renewal. */
  readonly renewedAt: number;
  /** The server's time less the device's. */
  readonly offset: number;
  /** The time played since the renewal, by a timer that nobody can set. */
  readonly played: number;
  /** The server's time at the last reading. */
  readonly readAt: number;
  readonly hasJumped: boolean;
}

/** A leap beyond this is more likely a wrong date than a laptop that was off. */
const LONGEST_PAUSE_MS = 14 * 24 * 3_600_000;

export function renewedClock(renewedAt: number, serverNow: number, deviceNow: number): DeviceClock {
  const played = serverNow - renewedAt;
  return { renewedAt, played, offset: serverNow - deviceNow, readAt: serverNow, hasJumped: false };
}

/** A clock that has gone back gains no time, and one leap forward loses none. */
export function readClock(clock: DeviceClock, deviceNow: number, playedSince: number): DeviceClock {
  const played = clock.played + playedSince;
  const earliest = clock.renewedAt + played;
  const shown = deviceNow + clock.offset;
  const isJump = !clock.hasJumped && shown - clock.readAt > LONGEST_PAUSE_MS;
  const readAt =
    isJump || shown < earliest ? Math.max(earliest, clock.readAt + playedSince) : shown;
  const hasJumped = clock.hasJumped || isJump;
  return { ...clock, played, readAt, hasJumped, offset: readAt - deviceNow };
}

export function isExpired({ renewedAt, readAt }: DeviceClock): boolean {
  return readAt - renewedAt >= RESERVE_LIFE_MS;
}
