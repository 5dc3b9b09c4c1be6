const HOUR = 3_600_000;

/** A little less than a sign-in lasts, so that none runs out in the middle of a request. */
export const SIGN_IN_LIFE_MS = { manager: 11 * HOUR, hall: 29 * 24 * HOUR };

export interface Clock {
  now(): number;
  /** Only where the server's clock can be moved. */
  advance?(ms: number): Promise<void>;
}

/** Gives a function that gives a live token, and signs in again when the last one is too old. */
export function keptSignIn(clock: Clock, lifeMs: number, signIn: () => Promise<string>) {
  let token: Promise<string>;
  let signedInAt = -Infinity;
  return () => {
    if (clock.now() - signedInAt > lifeMs) [token, signedInAt] = [signIn(), clock.now()];
    return token;
  };
}
