import assert from 'node:assert/strict';

const DEVICE = 'laptop';

/**
 * Sends a game's first `calls` balls as a caller does, one to a request, and then reads the record
 * back: every answered ball must be there once, with its own time.
 */
export async function callBalls({ ok, token, clock }, game, calls: number) {
  const path = `/game/${game.id}`;
  const events = game.balls.slice(0, calls).map((ball, index) => ({
    ...{ type: 'called', ball, calls: index + 1 },
    at: new Date(clock.now() + index * 5003).toISOString(),
  }));
  for (const [from, event] of events.entries()) {
    const body = { from, events: [event], deviceId: DEVICE };
    const { received } = await ok(token, 'POST', `${path}/events`, body, { isRoutine: true });
    assert.equal(received, from + 1);
  }
  assert.deepEqual((await ok(token, 'GET', path)).events, events);
}
