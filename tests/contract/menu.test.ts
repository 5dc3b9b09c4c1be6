import { GALLERY } from '@bingo-hall/shared/gallery';
import { describe, expect, it } from 'vitest';
import { newLaptop } from '../support/reserves';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();

async function newOwner() {
  const hall = await api.newHall();
  const owner = await hall.gate('settings');
  const pick = (id, body = { isShown: true }) => owner.put(`/admin/menu/patterns/${id}`, body);
  const toCaller = async () => (await hall.get('/game/next')).menu;
  return { hall, owner, pick, toCaller };
}

describe('quick bets and speeds', () => {
  it('include 30 and 40 Birr and 4 seconds, and the caller is told only of changes', async () => {
    const { hall, owner, toCaller } = await newOwner();
    const usual = await hall.get('/admin/menu');
    expect(usual.quickBets).toEqual(expect.arrayContaining([30, 40]));
    expect(usual.callSpeeds).toContain(4000);
    expect(await toCaller()).toBeUndefined();

    await owner.put('/admin/menu', { quickBets: [40, '1,000', 30, 40] });
    await owner.put('/admin/menu', { callSpeeds: [4000, 3500] });
    expect(await toCaller()).toEqual({ quickBets: [30, 40, 1000], callSpeeds: [3500, 4000] });
    expect(await owner.put('/admin/menu', { quickBets: null, callSpeeds: null })).toEqual(usual);
    expect(await toCaller()).toBeUndefined();
  });

  it.each([
    { quickBets: [] },
    { quickBets: [5] },
    { quickBets: [20.5] },
    { quickBets: Array.from({ length: 11 }, (_, at) => 10 + at) },
    { callSpeeds: [4] },
  ])('refuse %j, and name the field', async (body) => {
    const { owner, toCaller } = await newOwner();
    const { status, body: answer } = await owner.send('PUT', '/admin/menu', body);
    expect([status, answer.message]).toEqual([400, expect.stringContaining(Object.keys(body)[0])]);
    expect(await toCaller()).toBeUndefined();
  });
});

describe('a gallery pattern', () => {
  it('can be played while it is picked, in that hall alone, and a game keeps it', async () => {
    const { hall, pick } = await newOwner();
    const body = startBody({ winningPatterns: ['ጀበና'] });
    await pick('jebena', { isShown: true, language: 'am' });
    await pick('jebena');
    expect(await hall.get('/patterns')).toMatchObject([{ name: 'ጀበና', galleryId: 'jebena' }]);
    const game = await hall.post('/game/start', body);
    expect(game.patterns).toEqual([{ name: 'ጀበና', ...GALLERY.jebena }]);
    expect((await (await api.newHall()).send('POST', '/game/start', body)).status).toBe(400);

    await pick('jebena', { isShown: false });
    expect(await hall.claim(game, game.winningCard, game.winningCalls)).toMatchObject({
      isWinner: true,
    });
    await hall.end(game);
    expect((await hall.send('POST', '/game/start', body)).status).toBe(400);
  });

  it('leaves a hall’s own pattern its name and its meaning', async () => {
    const { hall, owner, pick } = await newOwner();
    await owner.post('/patterns', { name: 'KITE', boards: [7] });
    await pick('kite');
    const game = await hall.start({ winningPatterns: ['Kite', 'Kite (2)'] });
    expect(game.patterns).toEqual([
      { name: 'KITE', boards: [7], needed: 1 },
      { name: 'Kite (2)', ...GALLERY.kite },
    ]);
  });

  it('is held for an outage beside the own pattern of that name', async () => {
    const { hall, owner, pick } = await newOwner();
    await owner.post('/patterns', { name: 'Kite', boards: [7] });
    await pick('kite');
    const laptop = await newLaptop(api, hall);
    await pick('kite', { isShown: false });
    const game = laptop.game({ winningPatterns: ['Kite', 'Kite (2)'] });
    await laptop.batch([game]);
    expect((await hall.get(`/game/${game.gameId}`)).patterns).toEqual([
      { name: 'Kite', boards: [7], needed: 1 },
      { name: 'Kite (2)', ...GALLERY.kite },
    ]);
  });

  it('does not count against the 30, and cannot be made into a 31st', async () => {
    const { hall, owner, pick } = await newOwner();
    await pick('kite');
    for (let count = 1; count <= 30; count++) {
      await owner.post('/patterns', { name: `Own ${count}`, boards: [count] });
    }
    await pick('heart');
    const patterns = await hall.get('/patterns');
    expect(patterns).toHaveLength(32);
    const { id } = patterns.find(({ galleryId }) => galleryId === 'kite');
    const another = { name: 'Own 31', boards: [31] };
    expect((await owner.send('POST', '/patterns', another)).status).toBe(400);
    expect((await owner.send('PUT', `/patterns/${id}`, another)).status).toBe(404);
  });
});

it('the caller is told of favourites and of hidden built-in patterns', async () => {
  const { owner, pick, toCaller } = await newOwner();
  await pick('zPattern', { isShown: false });
  await pick('kite', { isFavourite: true });
  expect(await toCaller()).toEqual({ hiddenPatterns: ['zPattern'], favouritePatterns: ['kite'] });
  await pick('zPattern');
  expect(await toCaller()).toEqual({ favouritePatterns: ['kite'] });

  const hide = (id) => owner.send('PUT', `/admin/menu/patterns/${id}`, { isShown: false });
  expect([(await hide('any')).status, (await hide('constructor')).status]).toEqual([400, 404]);
});
