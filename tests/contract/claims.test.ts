import { describe, expect, it } from 'vitest';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const hall = await api.newHall();

const at = '2026-03-10T09:00:00.000Z';
const calls = (game, count) =>
  game.calledNumbers.slice(0, count).map((ball, i) => ({ type: 'called', ball, calls: i + 1, at }));
const event = (type, count, card?) => ({ type, calls: count, card, at });

/** A forged call is reported to the network, and must leave no other trace. */
const dumpButAlarms = () => api.dump({ except: ['alerts', 'inspect_attempts'] });

describe('a claim', () => {
  it('loses one ball early, and wins on the ball', async () => {
    const game = await hall.start();
    const { winningCard, winningCalls, calledNumbers } = game;
    expect(await hall.claim(game, winningCard, winningCalls - 1)).toMatchObject({
      isWinner: false,
      missingCells: 1,
    });

    const verdict = await hall.claim(game, winningCard, winningCalls);
    const lastCalledNumber = calledNumbers[winningCalls - 1];
    expect(verdict).toMatchObject({
      isWinner: true,
      pattern: 'any',
      completedAtCall: winningCalls,
      lastCalledNumber,
    });
    expect(verdict.numbers).toContain(lastCalledNumber);
    expect(calledNumbers.slice(0, winningCalls)).toEqual(expect.arrayContaining(verdict.numbers));
  });

  it('is refused, and changes nothing, when it is forged or malformed', async () => {
    const { gameId, calledNumbers: drawn } = await hall.start();
    const before = await dumpButAlarms();
    for (const [path, calledNumbers, status, message] of [
      [`${gameId}/1`, [drawn[0], drawn[2]], 400, /Call 2 is not the ball/],
      [`${gameId}/1`, [drawn[0], drawn[0]], 400, /Call 2 is not the ball/],
      [`${gameId}/1`, ['B99'], 400, /"B99" is not a ball/],
      [`${gameId}/1`, [...drawn, 'B1'], 400, /calledNumbers.*75/],
      [`${gameId}/0`, [], 400, /not in the list of players/],
      [`${gameId}/x`, [], 400, /cardNumber: must be a whole number/],
      [`${crypto.randomUUID()}/1`, [], 404, /Game not found/],
      ['%00/1', [], 404, /Game not found/],
      ['%zz/1', [], 400, /not a valid url/],
    ]) {
      const answer = await hall.send('POST', `/game/isWinner/${path}`, { calledNumbers });
      expect(answer, path).toMatchObject({
        status,
        body: { message: expect.stringMatching(message) },
      });
    }
    expect(await dumpButAlarms()).toBe(before);
  });

  it('shares the prize, rounded down, and counts a card once', async () => {
    const game = await hall.start();
    for (const card of [1, 2, 2, 3]) await hall.claim(game, card, 75);
    expect((await hall.end(game)).winners).toEqual(
      [1, 2, 3].map((card) => ({ card, amount: 53.33 })),
    );
    expect(await hall.lastGame()).toMatchObject({
      payoutToWinner: 160,
      marks: expect.arrayContaining(['lateWin']),
    });
  });

  it('after the end is judged and marked, and wins nothing', async () => {
    const game = await hall.start();
    await hall.end(game);
    expect(await hall.claim(game, 1, 75)).toMatchObject({
      isWinner: true,
      isAfterEnd: true,
      winners: [],
    });
    expect(await hall.lastGame()).toMatchObject({
      marks: expect.arrayContaining(['unclaimed', 'claimAfterEnd']),
      winnerCards: [],
    });
  });
});

describe("the caller's events", () => {
  it('arrive once, however they overlap, and can be read back', async () => {
    const game = await hall.start();
    const events = [...calls(game, 3), event('checked', 3, 5), event('locked', 3, 5)];
    const post = (from, to) =>
      hall.post(`/game/${game.gameId}/events`, { from, events: events.slice(from, to) });
    expect(
      [await post(0, 2), await post(1, 4), await post(0, 1), await post(4, 5)].map(
        (a) => a.received,
      ),
    ).toEqual([2, 4, 4, 5]);
    expect((await hall.get(`/game/${game.gameId}`)).events).toEqual(events);

    expect((await hall.claim(game, 5, 3)).isWinner).toBe(false);
    await expect(hall.claim(game, 5, 75)).rejects.toThrow('This card has been locked.');
  });

  it('are refused whole when one is forged, missing or at odds with the record', async () => {
    const game = await hall.start();
    const post = async (from, events) =>
      (await hall.send('POST', `/game/${game.gameId}/events`, { from, events })).status;
    await post(0, calls(game, 2));
    const before = await dumpButAlarms();
    expect(await post(0, [...calls(game, 3), { ...calls(game, 1)[0], calls: 4 }])).toBe(400);
    expect(await post(2, [event('locked', 2, 1)])).toBe(400);
    expect(await post(2, calls(game, 4).slice(3))).toBe(400);
    expect(await post(2, [{ ...event('withdrawn', 2), at: '9999-12-31T23:59:59-23:59' }])).toBe(
      400,
    );
    expect(await post(0, [{ ...calls(game, 1)[0], at: '2026-03-10T09:00:01Z' }])).toBe(409);
    expect(await post(3, [event('checked', 2, 1)])).toBe(409);
    expect(await post(1, [event('checked', 1, 1)])).toBe(409);
    expect(await dumpButAlarms()).toBe(before);
  });

  it('come whole with End, and a late retry of a withdrawn claim does not revive it', async () => {
    const game = await hall.start();
    const { winningCard, winningCalls } = game;
    const other = (winningCard % 10) + 1;
    const withdrawn = [
      event('checked', winningCalls, winningCard),
      event('withdrawn', winningCalls),
    ];
    await hall.post(`/game/${game.gameId}/events`, { events: withdrawn });
    await hall.claim(game, winningCard, winningCalls);
    const ended = await hall.end(game, { events: [...withdrawn, event('checked', 75, other)] });
    expect(ended.winners).toEqual([{ card: other, amount: 160 }]);
    expect(await hall.lastGame()).toMatchObject({
      marks: expect.arrayContaining(['withdrawnWin', 'lateWin']),
    });
  });

  it('stop at a limit, which still lets the game end', async () => {
    const game = await hall.start();
    await hall.post(`/game/${game.gameId}/events`, {
      events: Array(2000).fill(event('withdrawn', 0)),
    });
    await expect(hall.claim(game, 1, 1)).rejects.toThrow('at most 2000 events');
    expect((await hall.end(game)).status).toBe('finished');
  });
});

it("the owner's record shows the balls only as far as they were called", async () => {
  const game = await hall.start();
  await hall.post(`/game/${game.gameId}/events`, { events: calls(game, 3) });
  expect((await hall.get(`/game/${game.gameId}/record`)).calledNumbers).toEqual(
    game.calledNumbers.slice(0, 3),
  );
});

describe('End', () => {
  it("does not take one game's key for another's", async () => {
    const end = async ({ gameId }) =>
      (await hall.send('POST', `/game/${gameId}/end`, undefined, { 'idempotency-key': 'end' }))
        .status;
    expect([await end(await hall.start()), await end(await hall.start())]).toEqual([200, 409]);
  });

  it('settles once, however often it is sent', async () => {
    const game = await hall.start();
    await hall.claim(game, game.winningCard, game.winningCalls);
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => hall.end(game)));
    const settled = await api.dump();
    expect([...others, await hall.end(game)]).toEqual([first, first, first]);
    expect(await api.dump()).toBe(settled);
    expect(await hall.lastGame()).toMatchObject({
      status: 'finished',
      marks: expect.not.arrayContaining(['lateWin', 'open']),
    });
  });
});
