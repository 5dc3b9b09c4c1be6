import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { cardsUpTo } from '../support/caller-page';
import { signInAsSuper } from '../support/network';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();
const sharedHall = await api.newHall();

describe('the cards', () => {
  it('are the built-in deck, with or without a token', async () => {
    const cards = await api.as().get('/card/getCards');
    expect(cards).toHaveLength(100);
    expect(cards[6].numbers.N[2]).toBe('FREE');
    expect(await api.as('null').get('/card/getCards')).toEqual(cards);
    expect(await sharedHall.get('/card/7')).toEqual(cards[6]);
    expect(await sharedHall.send('GET', '/card/101')).toMatchObject({
      status: 404,
      body: { message: 'Card not found' },
    });
  });
});

describe('a bad start', () => {
  it.each([
    [{ bettingAmount: 9 }, /from 10 to 100,000/],
    [{ bettingAmount: 100_001 }, /from 10 to 100,000/],
    [{ bettingAmount: 10.5 }, /whole number/],
    [{ bettingAmount: -20 }, /from 10/],
    [{ bettingAmount: 0 }, /from 10/],
    [{ bettingAmount: 'twenty' }, /bettingAmount: must be a number/],
    [{ bettingAmount: undefined }, /Enter a bet/],
    [{ bettingAmount: [20, 20] }, /one bet for all/],
    [{ cardPaletteNumbers: [1, 2] }, /at least 3 cards/],
    [{ cardPaletteNumbers: [1, 2, 3, 2] }, /Card 2 is listed twice/],
    [{ cardPaletteNumbers: [1, 2, 101] }, /Card 101 is not in/],
    [{ cardPaletteNumbers: [1, 2, 2.5] }, /cardPaletteNumbers.2/],
    [{ cardPaletteNumbers: '1,2,3' }, /cardPaletteNumbers/],
    [{ cardPaletteNumbers: cardsUpTo(1001) }, /cardPaletteNumbers.*1000/],
    [{ winningPatterns: ['toString'] }, /"toString" is not one of any, rows/],
    [{ winningPatterns: [] }, /at least one pattern/],
    [{ winningPatterns: ['rows', 'rows'] }, /rows is listed twice/],
    [{ gameType: 'free' }, /gameType: "free" is not one of/],
    [{ callSpeed: 0 }, /callSpeed/],
    [{ clientSeed: 'x'.repeat(65) }, /clientSeed: .*64/],
    [{ seedHash: 'abc' }, /seedHash/],
    [{ gameType: 'strategic-six-call', winningPatterns: ['fullCard', 'lShape'] }, /six balls/],
    [{ gameType: 'house', cardPaletteNumbers: cardsUpTo(51) }, /51 are sold and 49 are left/],
    [{ gameType: 'house', houseCardCount: 3 }, /houseCardCount/],
    [{ gameType: 'jackpot' }, /jackpot is switched off/],
    [{ gameType: 'multiplierBingo' }, /one bet for each of the 10 cards/],
    [
      { gameType: 'multiplierBingo', bettingAmount: [10], cardPaletteNumbers: [1] },
      /at least 2 cards/,
    ],
    [
      { gameType: 'multiplierBingo', bettingAmount: [10, 5], cardPaletteNumbers: [1, 2] },
      /from 10/,
    ],
    [{ bettingAmount: 100_000 }, /^Insufficient balance in wallet$/],
  ])('%# is refused with its cause, and changes nothing', async (changes, message) => {
    const before = await api.dump();
    const answer = await sharedHall.send('POST', '/game/start', startBody(changes), {
      'idempotency-key': 'bad',
    });
    expect(answer).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
    expect(await api.dump()).toBe(before);
  });

  it.each([
    ['broken JSON', '{"bettingAmount":', 400, /not valid JSON/],
    ['a poisoned prototype', '{"__proto__":{"x":1}}', 400, /not valid JSON/],
    ['no body', '', 400, /body: .*expected object/],
    [
      'deep nesting',
      `{"x":${'['.repeat(100_000)}${']'.repeat(100_000)}}`,
      400,
      /nested more than 8/,
    ],
    ['a huge body', JSON.stringify(startBody({ x: 'x'.repeat(300_000) })), 413, /limit is 256 kB/],
  ])('with %s is refused', async (_, body, status, message) => {
    const answer = await sharedHall.send('POST', '/game/start', body);
    expect(answer).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
  });
});

describe('paying for a start', () => {
  it('never overdraws, however many race', async () => {
    const hall = await api.newHall(130);
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => hall.send('POST', '/game/start', startBody())),
    );
    const started = answers.filter(({ status }) => status === 200);
    expect(answers.filter(({ status }) => status === 400)).toHaveLength(17);
    expect(new Set(started.map(({ body }) => body.seedHash)).size).toBe(3);
    expect(await hall.wallet()).toBe(10);
  });

  it('may empty the wallet to the santim', async () => {
    const hall = await api.newHall(40);
    await hall.start();
    expect(await hall.wallet()).toBe(0);
  });

  it("is never refused to the super-admin's wallet", async () => {
    const admin = await signInAsSuper(api);
    const before = await admin.wallet();
    await admin.post('/game/start', startBody());
    expect(before).toBeLessThan(0);
    expect(await admin.wallet()).toBe(before - 40);
  });

  it('that was refused can arrive again after a top-up, but not after the next game', async () => {
    const hall = await api.newHall(10);
    const admin = await signInAsSuper(api);
    const key = { 'idempotency-key': 'slow-line' };
    const send = (body) => hall.send('POST', '/game/start', body, key);
    const late = startBody(await hall.get('/game/commitment'));
    expect((await send(late)).status).toBe(400);
    await admin.topUp(hall, 10_000);
    await hall.start();
    expect((await send(late)).status).toBe(409);
    expect(await hall.wallet()).toBe(9970);

    expect((await send(startBody())).status).toBe(200);
    expect(await hall.wallet()).toBe(9930);
  });

  it('happens once for a key, raced or retried from a new session', async () => {
    const hall = await api.newHall(1000);
    const key = { 'idempotency-key': 'click' };
    const answers = await Promise.all([1, 2, 3, 4].map(() => hall.start({}, key)));
    answers.push(await (await hall.gate('bonuses')).post('/game/start', startBody(), key));
    expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
    expect(
      (await hall.send('POST', '/game/start', startBody({ bettingAmount: 30 }), key)).status,
    ).toBe(409);
    expect(await hall.wallet()).toBe(960);
    expect((await sharedHall.start({}, key)).gameId).not.toBe(answers[0].gameId);
  });
});

describe('the seed', () => {
  it('is committed to before the start, serves one game, and is revealed after the end', async () => {
    const hall = await api.newHall();
    const { seedHash } = await hall.get('/game/commitment');
    const game = await hall.start({
      seedHash,
      clientSeed: 'ዕድል\u0000',
      winningCard: 3,
      serverSeed: '00',
    });
    expect(game.seedHash).toBe(seedHash);
    expect((await hall.send('POST', '/game/start', startBody({ seedHash }))).status).toBe(409);
    expect((await api.as().send('GET', `/game/${game.gameId}/proof`)).status).toBe(400);

    await hall.end(game);
    const proof = await api.as().get(`/game/${game.gameId}/proof`);
    expect(createHash('sha256').update(Buffer.from(proof.serverSeed, 'hex')).digest('hex')).toBe(
      seedHash,
    );
    expect(proof).toMatchObject({
      clientSeed: 'ዕድል\u0000',
      calledNumbers: game.calledNumbers,
      drawVersion: 1,
    });
  });
});

describe('a second try with the same cards', () => {
  it('is marked while the first is open, or right after it went unclaimed', async () => {
    const hall = await api.newHall();
    const same = { cardPaletteNumbers: [3, 2, 1], bettingAmount: 50 };
    const first = await hall.start({ cardPaletteNumbers: [1, 2, 3] });
    const otherKind = await hall.start({ ...same, gameType: 'fast' });
    const whileOpen = await hall.start(same);
    await hall.end(first);
    await hall.end(whileOpen);
    const afterUnclaimed = await hall.start(same);
    await hall.claim(afterUnclaimed, 1, 75);
    await hall.end(afterUnclaimed);
    const afterWon = await hall.start(same);

    const marks = [first, otherKind, whileOpen, afterUnclaimed, afterWon].map(
      (game) => game.isRedraw,
    );
    expect(marks).toEqual([false, false, true, true, false]);
  });
});
