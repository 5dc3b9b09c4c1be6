import { describe, expect, it } from 'vitest';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const hall = await api.newHall();
const at = '2026-03-10T09:00:00.000Z';

/** The first device has played on to a win with no network, and the second has taken the game. */
async function takenOverGame() {
  const game = await hall.start();
  const { gameId, calledNumbers, winningCard: card, winningCalls: calls } = game;
  const from = (deviceId, route, body = {}) =>
    hall.post(`/game/${gameId}/${route}`, { events: [], ...body, deviceId });
  await from('first', 'events');
  const taken = await from('second', 'take-over');
  const unsent = [
    ...calledNumbers.slice(0, calls).map((ball, i) => ({ type: 'called', ball, calls: i + 1, at })),
    { type: 'checked', card, calls, at },
  ];
  return { gameId, card, calls, from, taken, unsent, claim: () => hall.claim(game, card, calls) };
}

describe('a game that was taken over', () => {
  it('tells the new device that another had it', async () => {
    const { from, taken } = await takenOverGame();
    const again = await from('second', 'take-over');
    expect([taken.wasElsewhere, again.wasElsewhere]).toEqual([true, false]);
  });

  it("shows the new device the old one's claim, until the win is withdrawn", async () => {
    const { card, calls, from, claim } = await takenOverGame();
    expect((await from('second', 'events')).claimsElsewhere).toBeUndefined();
    await claim();
    expect((await from('second', 'events')).claimsElsewhere).toEqual([{ card, calls }]);

    const events = [{ type: 'withdrawn', calls: 0, at }];
    expect((await from('second', 'events', { events })).claimsElsewhere).toBeUndefined();
  });

  it("records the old device's claim once, however often it sends its claim and its End", async () => {
    const { gameId, card, from, unsent, claim } = await takenOverGame();
    await claim();
    await from('second', 'end');

    await from('first', 'events', { events: unsent });
    await claim();
    expect((await from('first', 'end', { events: unsent })).winners).toEqual([
      { card, amount: 160 },
    ]);
    const { events } = await hall.get(`/game/${gameId}/record`);
    expect(events.map(({ type }) => type)).toEqual(['checked', 'ended']);
    expect((await hall.lastGame()).marks).not.toContain('claimAfterEnd');
  });
});
