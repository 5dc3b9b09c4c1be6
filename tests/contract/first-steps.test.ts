import { readFileSync } from 'node:fs';
import { cardToWire } from '@bingo-hall/shared/cards';
import { expect, it } from 'vitest';
import { deckOf } from '../support/decks';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const CLIP = new URL('../../caller/public/static/audio/female/B1.m4a', import.meta.url);

const statesOf = async (hall) =>
  (await hall.get('/admin/first-steps')).map(({ step, state }) => `${step} ${state}`).join(', ');
const isListed = async (hall) => (await hall.get('/game/next')).hasFirstSteps ?? false;

it('a new owner’s list follows what the hall has, and stays away once it is done', async () => {
  const [hall, other] = [await api.newHall(), await api.newHall()];
  const owner = await hall.gate('settings');
  const voice = await owner.post('/voices', { name: 'Almaz' });
  const untouched = 'cards open, voice open, cashiers open, reserve open, television open';
  expect(await statesOf(hall)).toBe(untouched);

  const { deckId: replaces } = await hall.get('/deck');
  await owner.put('/deck', { replaces, cards: deckOf([1, 2, 3]).map(cardToWire) });
  await owner.put(`/voices/${voice.id}/clips/B1`, { audio: readFileSync(CLIP, 'base64') });
  await owner.post('/admin/staff', { name: 'Hana', pin: '4826' });
  await hall.post('/admin/first-steps/skip', { steps: ['reserve'] });
  expect(await statesOf(hall)).toBe(
    'cards done, voice done, cashiers done, reserve skipped, television open',
  );
  expect(await isListed(hall)).toBe(true);

  await owner.post('/admin/room', { name: 'Bole' });
  await hall.post('/admin/first-steps/skip', { steps: [] });
  expect((await owner.send('DELETE', '/admin/room', {})).status).toBe(200);
  await hall.post('/admin/first-steps/skip', { steps: [] });
  expect(await isListed(hall)).toBe(false);
  expect([await isListed(other), await statesOf(other)]).toEqual([true, untouched]);
});
