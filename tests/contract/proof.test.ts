import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkProof, PROOF_FAULTS } from '@bingo-hall/shared/draw';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { TEST_POSTGRES_URL } from '../support/postgres';
import { CLI, SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';
import { drawFromDocs } from '../support/verifier';

const api = await startTestApi();
const player = api.as();

async function provenGame(gameType, winningPatterns = ['rows', 'corners']) {
  const hall = await api.newHall();
  await hall.setJackpot(true);
  // It fills the pool, and is left open so that the pool stays filled.
  await hall.start({ cardPaletteNumbers: [11, 12, 13], bettingAmount: 100 });
  const committed = await hall.get('/game/commitment');
  const bettingAmount = gameType === 'multiplierBingo' ? Array(10).fill(20) : 20;
  const game = await hall.start({ gameType, winningPatterns, bettingAmount, clientSeed: 'ቢንጎ 🎲' });
  await hall.end(game);
  return { game, committed, proof: await player.get(`/game/${game.gameId}/proof`) };
}

function failureOf(answer) {
  const { fault } = checkProof(answer);
  return fault && `${fault.check}: ${fault.explain(PROOF_FAULTS)}`;
}

const { proof } = await provenGame('house');

function changed(change) {
  const copy = structuredClone(proof);
  change(copy);
  return copy;
}

describe('the proof route', () => {
  it.each([
    ...GAME_KINDS.map((kind) => [kind, ['rows', 'corners']]),
    ...['regular', 'fast', 'slow', 'house'].map((kind) => [kind, ['threeLines', 'lShape']]),
  ])('agrees with a verifier written from the docs: %s, %s', async (kind, patterns) => {
    const { game, committed, proof } = await provenGame(kind, patterns);
    const drawn = drawFromDocs(proof);
    delete drawn.key;
    expect(game).toMatchObject(drawn);
    expect(proof).toMatchObject({ ...drawn, ...committed, gameType: kind, clientSeed: 'ቢንጎ 🎲' });
    expect(failureOf(proof)).toBeUndefined();
  });

  it('gives nothing while a game is open, a proof once it is void, and never money', async () => {
    const hall = await api.newHall();
    const { gameId, seedHash } = await hall.start();
    for (const asker of [player, hall]) {
      expect(await asker.send('GET', `/game/${gameId}/proof`)).toMatchObject({ status: 400 });
    }
    expect((await player.send('GET', `/game/${gameId}/proof`)).body).toEqual({
      message: 'The proof of a draw is given only once its game has ended.',
      code: 'proofNotYet',
      args: [],
    });

    const request = await hall.post(`/game/${gameId}/void-request`, { reason: 'Wrong cards' });
    const admin = await api.signIn('super', SUPER_PASSWORD);
    await admin.post(`/admin/requests/${request.id}/grant`, { password: SUPER_PASSWORD });
    const given = await player.get(`/game/${gameId}/proof`);
    expect([given.seedHash, failureOf(given)]).toEqual([seedHash, undefined]);
    expect(Object.keys(given).sort().join(' ')).toBe(
      'calledNumbers cards clientSeed createdAt drawVersion gameId gameNumber gameType houseCards ' +
        'houseWin patterns seedHash serverSeed unsoldCards winningCalls winningCard',
    );
  });
});

describe('a proof with one thing changed', () => {
  const flipped = (hex) => (hex[0] === '0' ? '1' : '0') + hex.slice(1);
  const OTHER_DRAW = /^balls: These seeds, cards, patterns and kind give another draw/;

  it.each([
    ['the seed', (p) => (p.serverSeed = flipped(p.serverSeed)), /^commitment/],
    ['the commitment', (p) => (p.seedHash = flipped(p.seedHash)), /^commitment/],
    ['the client seed', (p) => (p.clientSeed += ' '), OTHER_DRAW],
    ['a card fewer', (p) => p.cards.pop(), OTHER_DRAW],
    ['a card twice', (p) => p.cards.push(p.cards[0]), /^format: Its “cards”/],
    ["a card's number", (p) => (p.cards[0].paletteNumber = 500), OTHER_DRAW],
    ["a card's number by 2³²", (p) => (p.cards[0].paletteNumber += 2 ** 32), /“cards”/],
    ['a face', (p) => p.cards[0].numbers.B.reverse(), OTHER_DRAW],
    ['a cell by 256', (p) => (p.cards[0].numbers.B[0] += 256), /“cards”/],
    ['the free cell', (p) => (p.cards[0].numbers.N[2] = 40), /“cards”/],
    ['a sixth cell', (p) => p.cards[0].numbers.O.push(61), /“cards”/],
    ['an unsold face', (p) => p.unsoldCards[0].numbers.G.reverse(), OTHER_DRAW],
    ['a pattern fewer', (p) => p.patterns.pop(), OTHER_DRAW],
    ["a pattern's name", (p) => (p.patterns[0].name = 'any'), OTHER_DRAW],
    ['a board', (p) => (p.patterns[0].boards[0] ^= 64), OTHER_DRAW],
    [
      'the boards needed',
      (p) => p.patterns.find(({ name }) => name === 'rows').needed++,
      OTHER_DRAW,
    ],
    ['the kind', (p) => (p.gameType = 'regular'), /^format: Its “gameType”/],
    ['a ball', (p) => (p.calledNumbers[74] = p.calledNumbers[0]), /^balls: Call 75 is given as/],
    ['two balls', (p) => p.calledNumbers.splice(4, 0, ...p.calledNumbers.splice(5, 1)), /Call 5 /],
    ['a ball fewer', (p) => p.calledNumbers.pop(), /“calledNumbers”/],
    ['a house card', (p) => (p.houseCards[0] = 1), /^houseCards/],
    ['the winner', (p) => p.winningCard++, /^winner/],
    ['the length', (p) => p.winningCalls++, /^winner/],
    ['the side that won', (p) => (p.houseWin = !p.houseWin), /^winner/],
    ['the version', (p) => (p.drawVersion = 2), /^format: It is of draw version 2/],
  ])('fails, and names the check: %s', (_, change, failure) => {
    expect(failureOf(changed(change))).toMatch(failure);
  });

  it('fails as any other kind', async () => {
    const { proof } = await provenGame('regular');
    for (const gameType of GAME_KINDS.filter((kind) => kind !== 'regular')) {
      expect(failureOf({ ...proof, gameType })).toMatch(/^balls|“gameType”/);
    }
  });

  it('holds when only the order of its lists, or the case of its hex, differs', () => {
    const reordered = changed((p) => {
      for (const list of [p.cards, p.unsoldCards, p.patterns, p.houseCards]) list.reverse();
      p.seedHash = p.seedHash.toUpperCase();
    });
    expect(failureOf(reordered)).toBeUndefined();
  });

  it('is refused when it is too large to draw', () => {
    const boards = Array.from({ length: 24 }, (_, index) => index + 1);
    const huge = [{ name: 'huge', boards, needed: 12 }];
    expect(failureOf({ ...proof, patterns: huge })).toMatch(/“patterns”/);
    expect(failureOf({ ...proof, cards: Array(1001).fill(proof.cards[0]) })).toMatch(/“cards”/);
  });

  it('fails in words, whatever stands in for it or for one of its fields', () => {
    const unproven = ['gameId', 'gameNumber', 'createdAt'];
    const fields = Object.keys(proof).filter((field) => !unproven.includes(field));
    const fails = fc.property(fc.constantFrom(...fields), fc.jsonValue(), (field, value) => {
      fc.pre(value !== proof[field]);
      expect(failureOf(value)).toMatch(/^format/);
      expect(failureOf({ ...proof, [field]: value })).toBeDefined();
      expect(failureOf({ ...proof, [field]: [value] })).toBeDefined();
    });
    fc.assert(fails, { numRuns: 300 });
  });
});

describe.skipIf(TEST_POSTGRES_URL)('bingo-hall verify', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bingo-proof-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const saved = `\uFEFF${JSON.stringify(proof, null, 2).replaceAll('\n', '\r\n')}`;

  it.each([
    ['a proof as Notepad saves it', saved, 0, `The proof holds.\nCommitment   ${proof.seedHash}`],
    [
      'a changed proof',
      JSON.stringify({ ...proof, winningCalls: 1 }),
      1,
      'Check failed: The first',
    ],
    ['half a proof', saved.slice(0, 500), 1, 'is not JSON'],
    ['a saved refusal', '{"message":"Not yet"}', 1, 'refusal, not a proof: "Not yet"'],
    ['a huge file', ' '.repeat(5_000_001), 1, 'is over 5 MB'],
    ['no file', undefined, 1, 'cannot be read'],
  ])('judges %s', (name, content, code, words) => {
    const file = join(folder, name);
    if (content) writeFileSync(file, content);
    const run = spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' });
    expect(code === 0 ? run.stdout : run.stderr).toContain(words);
    expect(run.status).toBe(code);
  });
});
