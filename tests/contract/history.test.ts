import { describe, expect, it } from 'vitest';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const hall = await api.newHall();
await (await api.newHall()).start();

api.clock.now = new Date('2026-03-10T20:59:59Z');
const lastOfTheDay = await hall.start({ bettingAmount: 500 });
api.advance(1000);
await hall.end(lastOfTheDay);
for (let game = 0; game < 24; game++) await hall.start({ bettingAmount: 10 + game });

const list = (query) => hall.send('GET', `/admin/myGames?${new URLSearchParams(query)}`);
const numbers = ({ body }) => body.games.map((game) => game.gameNumber);

it('tells the time', async () => {
  expect(await api.as().get('/current')).toEqual({ currentTime: '2026-03-10T21:00:00.000Z' });
});

it('counts a game on the Addis Ababa day that it started', async () => {
  expect(await hall.get('/admin/stats')).toMatchObject({
    statsByPeriod: [
      { date: '2026-03-11', profit: 1032 },
      { date: '2026-03-10', profit: 1000 },
    ],
    totalGames: 25,
    totalProfit: 2032,
    totalBetAmount: 10_160,
    wallet: 7968,
  });
});

describe('the list of games', () => {
  it("pages the hall's own, newest first", async () => {
    const second = await list({ page: '2' });
    expect(numbers(second)).toEqual([5, 4, 3, 2, 1]);
    expect(second).toMatchObject({
      body: { totalGames: 25, totalPages: 2 },
      headers: { 'content-range': 'items 20-24/25' },
    });
    expect(await list({ page: '3' })).toMatchObject({
      body: { games: [] },
      headers: { 'content-range': 'items */25' },
    });
  });

  it('takes a filter, a sort and a range', async () => {
    expect(numbers(await list({ sort: '["totalBetAmount","DESC"]', range: '[0,2]' }))).toEqual([
      1, 25, 24,
    ]);
    expect(numbers(await list({ filter: '{"status":"finished"}' }))).toEqual([1]);
    expect(numbers(await list({ filter: '{"endDate":"2026-03-10"}' }))).toEqual([1]);
  });

  it.each([
    ['page=0', /page/],
    ['page=x', /page: must be a whole number/],
    ['page=1&page=2', /page/],
    ['filter={', /filter: must be JSON/],
    ['filter={"hall_id":"x"}', /hall_id/],
    ['filter={"startDate":"2026-02-30"}', /startDate/],
    ['sort=["id;drop table games","ASC"]', /sort.0: .* is not one of/],
    ['range=[5,1]', /must not end before/],
    ['range=[0,1000]', /at most 1000 rows/],
  ])('refuses %s', async (query, message) => {
    expect(await list(query)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
  });
});
