import { expect, it } from 'vitest';
import { bonusBody } from '../support/office';
import { newPerson } from '../support/people';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

it('gives what the routes for each part give, and nothing of another hall', async () => {
  const [hall, other] = [await api.newHall(), await api.newHall()];
  await (await hall.gate('settings')).post('/patterns', { name: 'Corner', boards: [0b1100011] });
  await (await hall.gate('settings')).post('/voices', { name: 'Ours' });
  for (const each of [hall, other, hall]) {
    api.advance(1000);
    await each.post(`/game/${(await each.start()).gameId}/void-request`, { reason: 'Wrong bet' });
    await each.start();
  }
  expect(await hall.get('/game/setup')).toEqual({
    stamp: expect.any(String),
    nextGame: await hall.get('/game/next'),
    jackpot: await hall.get('/admin/jackpot-info'),
    seedHash: (await hall.get('/game/commitment')).seedHash,
    deckId: (await hall.get('/deck')).deckId,
    openGames: (await hall.get('/admin/myGames?filter={"status":"pending"}')).games.map((game) => ({
      ...game,
      cashier: undefined,
    })),
    voidRequests: await hall.get('/admin/requests?sort=["createdAt","DESC"]'),
    patterns: await hall.get('/patterns'),
    voices: await hall.get('/voices'),
  });
});

it('tells an owner what it tells the hall, and is closed to an accountant', async () => {
  const hall = await api.newHall();
  await hall.post(`/game/${(await hall.start()).gameId}/void-request`, { reason: 'Wrong bet' });
  const owner = await newPerson(api, 'owner', hall);
  const accountant = await newPerson(api, 'accountant', hall);
  const { voidRequests, openGames } = await hall.get('/game/setup');
  const path = `/game/setup?adminId=${voidRequests[0].admin.id}`;
  expect(await owner.get(path)).toMatchObject({ voidRequests, openGames });
  expect((await accountant.send('GET', path)).status).toBe(403);
});

it('leaves out the parts that the caller has, and sends all for a stamp that it does not know', async () => {
  const hall = await api.newHall();
  const whole = await hall.get('/game/setup');
  expect(await hall.get(`/game/setup?have=${whole.stamp}`)).toEqual({});
  expect(await hall.get('/game/setup?have=nonsense')).toEqual(whole);

  await hall.end(await hall.start());
  const changes = await hall.get(`/game/setup?have=${whole.stamp}`);
  expect(Object.keys(changes)).toEqual(['stamp', 'nextGame', 'seedHash']);
  expect({ ...whole, ...changes }).toEqual(await hall.get('/game/setup'));
});

it("spares an answer to a script the headers of a page, but not one behind a proxy's password", async () => {
  const hall = await api.newHall();
  const { headers } = await hall.send('GET', '/game/setup');
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  expect(headers).not.toHaveProperty('content-security-policy');
  const page = await api.as().send('GET', '/current', undefined, { authorization: 'Basic YTpi' });
  expect(page.headers).toHaveProperty('content-security-policy');
});

it('repeats the first answers of a start and an End, whatever has happened since', async () => {
  const hall = await api.newHall();
  await hall.setJackpot(true);
  await (await hall.gate('bonuses')).post('/bonus/create', bonusBody({ winWithinCalls: '70' }));
  const start = () => hall.start({}, { 'idempotency-key': 'start' });
  const game = await start();
  const end = () => hall.post(`/game/${game.gameId}/end`, {}, { 'idempotency-key': 'end' });
  await hall.claim(game, game.winningCard, 70);
  const ended = await end();
  expect(ended.payoutToWinner).toBe(game.payoutToWinner + 50);

  expect((await hall.start()).jackpotPool).toBeGreaterThan(game.jackpotPool);
  expect(await start()).toEqual(game);
  expect(await end()).toEqual(ended);
});
