import { cardFromWire, parseBall } from '@bingo-hall/shared/cards';
import { draw } from '@bingo-hall/shared/draw';
import { drawnBoard } from '@bingo-hall/shared/patterns';
import { describe, expect, it } from 'vitest';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();

const FREE = 1 << 12;
const STAMPS = ['XX/XX', '...XX/...XX', '///XX/XX', '///...XX/...XX'].map(drawnBoard);
const TWO_STAMPS = { name: 'Two stamps', boards: STAMPS, needed: 2 };
const singleCells = (count) => Array.from({ length: count }, (_, i) => 1 << (i < 12 ? i : i + 1));

async function newOwner() {
  const hall = await api.newHall();
  return { hall, owner: await hall.gate('settings') };
}

/** The call at which so many of the groups of cells are all called, found cell by cell. */
function dueAt(card, calledNumbers, groups, needed) {
  const { face } = cardFromWire(card);
  const callOf = (cell) => calledNumbers.map(parseBall).indexOf(face[cell]) + 1;
  return groups.map((cells) => Math.max(...cells.map(callOf))).sort((a, b) => a - b)[needed - 1];
}

async function expectToBeWonAsDue(hall, game, groups, needed) {
  const cards = (await hall.get('/card/getCards')).slice(0, 10);
  const due = cards.map((card) => dueAt(card, game.calledNumbers, groups, needed));
  expect(game.winningCalls).toBe(Math.min(...due));
  expect(await hall.claim(game, game.winningCard, game.winningCalls - 1)).toMatchObject({
    isWinner: false,
    missingCells: 1,
  });
  const claim = await hall.claim(game, game.winningCard, game.winningCalls);
  expect(claim).toMatchObject({ isWinner: true, pattern: game.patterns[0].name });
}

describe('the line patterns', () => {
  const five = [0, 1, 2, 3, 4];
  const lines = [
    ...five.flatMap((i) => [five.map((j) => 5 * i + j), five.map((j) => 5 * j + i)]),
    five.map((i) => 6 * i),
    five.map((i) => 4 * i + 4),
  ];

  it.each([
    ['oneLine', 1, 'regular'],
    ['twoLines', 2, 'fast'],
    ['threeLines', 3, 'slow'],
    ['fourLines', 4, 'regular'],
  ])('%s is won with %i of the twelve lines, in a %s game', async (name, needed, gameType) => {
    const hall = await api.newHall();
    await expectToBeWonAsDue(
      hall,
      await hall.start({ gameType, winningPatterns: [name] }),
      lines,
      needed,
    );
  });
});

describe("a hall's own pattern", () => {
  it('is played, judged and proved as it was at the start, whatever becomes of it', async () => {
    const { hall, owner } = await newOwner();
    const { id } = await owner.post('/patterns', { ...TWO_STAMPS, name: ' Two  stamps\u200b' });
    const game = await hall.start({ winningPatterns: ['two STAMPS '] });
    expect(game.patterns).toEqual([TWO_STAMPS]);

    await owner.put(`/patterns/${id}`, { ...TWO_STAMPS, needed: 4 });
    expect((await hall.start({ winningPatterns: ['Two stamps'] })).patterns[0].needed).toBe(4);
    expect((await owner.send('DELETE', `/patterns/${id}`)).status).toBe(200);
    expect(await hall.get('/patterns')).toEqual([]);

    const stamps = [0, 3, 15, 18].map((cell) => [cell, cell + 1, cell + 5, cell + 6]);
    await expectToBeWonAsDue(hall, game, stamps, 2);
    await hall.end(game);
    const proof = await api.as().get(`/game/${game.gameId}/proof`);
    expect(proof.patterns).toEqual([TWO_STAMPS]);
    const redrawn = draw({ ...proof, kind: proof.gameType, cards: proof.cards.map(cardFromWire) });
    expect(redrawn.balls).toEqual(game.calledNumbers.map(parseBall));

    const again = await hall.send(
      'POST',
      '/game/start',
      startBody({ winningPatterns: ['Two stamps'] }),
    );
    expect(again).toMatchObject({
      status: 400,
      body: { code: 'unknownPattern', message: expect.stringContaining('"Two stamps"') },
    });
  });

  it('makes a six-call game only if all the boards needed take six balls', async () => {
    const { hall, owner } = await newOwner();
    await owner.post('/patterns', TWO_STAMPS);
    await owner.post('/patterns', {
      name: 'Overlap',
      boards: ['XX/XX', '.XX/.XX'].map(drawnBoard),
      needed: 2,
    });
    const start = (name) =>
      hall.send(
        'POST',
        '/game/start',
        startBody({ gameType: 'strategic-six-call', winningPatterns: [name] }),
      );

    for (const name of ['Two stamps', 'twoLines']) {
      expect((await start(name)).body.code).toBe('noSixCallPattern');
    }
    expect((await start('Overlap')).body.winningCalls).toBe(6);
    expect((await start('oneLine')).body.winningCalls).toBeLessThanOrEqual(6);
  });

  it('cannot be piled up with others into a game that is too much work', async () => {
    const { hall, owner } = await newOwner();
    await owner.post('/patterns', { name: 'Three', boards: singleCells(24), needed: 3 });
    await owner.post('/patterns', { name: 'All but one', boards: singleCells(24), needed: 23 });
    const start = (...winningPatterns) =>
      hall.send('POST', '/game/start', startBody({ winningPatterns }));

    expect((await start('Three', 'All but one')).status).toBe(200);
    expect((await start('Three', 'fourLines')).body.code).toBe('tooManyPatterns');
    expect((await start(...Array(5000).fill('Three'))).body.code).toBe('tooManyPatterns');
    expect((await start('Three', 'three')).body.code).toBe('repeatedPattern');
  });

  it('may have a name that means something to a program', async () => {
    const { hall, owner } = await newOwner();
    for (const name of ['__proto__', "<b>'; --", 'ኮከብ']) {
      await owner.post('/patterns', { name, boards: [1] });
      expect((await hall.start({ winningPatterns: [name] })).patterns).toEqual([
        { name, boards: [1], needed: 1 },
      ]);
    }
  });

  it("needs the owner's gate to change, and is unknown to other halls", async () => {
    const mine = await newOwner();
    const other = await newOwner();
    const { id } = await mine.owner.post('/patterns', TWO_STAMPS);
    const before = await api.dump();

    expect((await mine.hall.send('POST', '/patterns', TWO_STAMPS)).status).toBe(403);
    for (const method of ['PUT', 'DELETE']) {
      expect((await mine.hall.send(method, `/patterns/${id}`, TWO_STAMPS)).status).toBe(403);
      expect((await other.owner.send(method, `/patterns/${id}`, TWO_STAMPS)).status).toBe(404);
    }
    expect(await other.hall.get('/patterns')).toEqual([]);
    await expect(other.hall.start({ winningPatterns: ['Two stamps'] })).rejects.toThrow('400');
    expect(await api.dump()).toBe(before);
  });

  it('is saved once for a repeated key, and up to thirty times over', async () => {
    const { hall, owner } = await newOwner();
    const save = (number) =>
      owner.send(
        'POST',
        '/patterns',
        { name: `No. ${number}`, boards: [1] },
        { 'idempotency-key': `p${number}` },
      );
    for (let number = 1; number <= 30; number++) await save(number);
    const { id } = (await save(30)).body;
    expect((await save(31)).body.code).toBe('ownPatternsFull');
    await owner.put(`/patterns/${id}`, TWO_STAMPS);
    expect(await hall.get('/patterns')).toHaveLength(30);
  });
});

describe('a bad pattern', async () => {
  const { owner } = await newOwner();
  await owner.post('/patterns', { ...TWO_STAMPS, name: 'Café' });

  it.each([
    [{ name: ' ' }, /name: This is required/],
    [{ name: 'x'.repeat(31) }, /at most 30 characters/],
    [{ name: ' CAFE\u0301' }, /already has one named "Café"/],
    [{ name: 'TWOLINES' }, /built-in/],
    [{ name: 'full house' }, /built-in/],
    [{ name: 'ሁለት ዝግ' }, /built-in/],
    [{ boards: [] }, /from 1 to 24 boards/],
    [{ boards: [...singleCells(24), 3] }, /from 1 to 24 boards/],
    [{ boards: [1, FREE] }, /Board 2 would be complete before any ball/],
    [{ boards: [0, 1] }, /Board 1 would be complete before any ball/],
    [{ boards: [3, 4, 3] }, /Boards 1 and 3 need the same cells/],
    [{ boards: [3, 3 | FREE] }, /Boards 1 and 2 need the same cells/],
    [{ boards: [1, 2 ** 25] }, /boards\.1/],
    [{ boards: [1, -1] }, /boards\.1/],
    [{ needed: 0 }, /from 1 to 4/],
    [{ needed: 5 }, /from 1 to 4/],
    [{ needed: 1.5 }, /needed/],
    [{ boards: singleCells(24), needed: 12 }, /2704156 ways, and the limit is 2500/],
  ])('%j is refused with its cause, and changes nothing', async (changes, message) => {
    const before = await api.dump();
    expect(await owner.send('POST', '/patterns', { ...TWO_STAMPS, ...changes })).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
    expect(await api.dump()).toBe(before);
  });
});
