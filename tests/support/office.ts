import { expect } from 'vitest';

/** A fixed 50 Birr on every game of 2026. */
export function bonusBody(changes = {}) {
  return {
    name: 'Test bonus',
    bonusType: 'fixed',
    bonusValue: 50,
    startDateTime: '2026-01-01T00:00',
    endDateTime: '2027-01-01T00:00',
    triggerType: 'time-based',
    ...changes,
  };
}

export function presetBody(changes = {}) {
  return {
    name: 'Test preset',
    bonusType: 'fixed',
    bonusValue: 5,
    presetCategory: 'daily',
    ...changes,
  };
}

export async function totalsOf(hall) {
  return (await hall.get('/admin/daily-totals')).total;
}

export async function playToWin(hall, changes?) {
  const game = await hall.start(changes);
  if (!game.houseWin) await hall.claim(game, game.winningCard, game.winningCalls);
  await hall.end(game);
  return game;
}

/** Sends a request that must be refused with its cause, and change nothing. */
export async function expectRefusal(api, send, message, status = 400) {
  const before = await api.dump();
  expect(await send()).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
  expect(await api.dump()).toBe(before);
}
