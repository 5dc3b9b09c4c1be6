import { MAX_WRONG_CODES } from '@bingo-hall/mock-server/features/room/guesses';
import { MAX_VIEWERS } from '@bingo-hall/mock-server/features/room/live-rooms';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bonusBody, playToWin } from '../support/office';
import { toneFile } from '../support/own-voice';
import { setRules } from '../support/people';
import { callEvent, saleReport, Viewer } from '../support/room';
import { startTestApi } from '../support/test-api';

const api = await startTestApi({ trustedProxies: ['127.0.0.1'] });
const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
const SOON = { interval: 2, timeout: 4000 };

async function watch(code, { base = '/api', site = url, headers = {} } = {}) {
  const viewer = new Viewer(`${site}${base}/hall/${code}/live`, headers);
  onTestFinished(() => viewer.close());
  return Object.assign(viewer, { answer: await viewer.opened });
}

async function newRoom(wallet = 98_765, base = '/api') {
  const hall = await api.newHall(wallet, base);
  const owner = await hall.gate('settings');
  const { code } = await owner.post('/admin/room');
  const call = (game, calls) =>
    hall.post(`/game/${game.gameId}/events`, { from: calls - 1, events: [callEvent(game, calls)] });
  const report = (body) => hall.put('/admin/room/screen', body);
  return { hall, owner, code, call, report };
}

const sees = (viewer, view) => expect.poll(() => viewer.view, SOON).toMatchObject(view);

describe('the code', () => {
  it('is off at first, and a sale is then not kept', async () => {
    const hall = await api.newHall();
    expect(await hall.get('/admin/room')).toMatchObject({ code: null, name: hall.username });
    expect(await hall.get('/game/next')).not.toHaveProperty('room');
    const before = await api.dump();
    expect(await hall.put('/admin/room/screen', saleReport([1, 2]))).toEqual({ isOn: false });
    expect(await api.dump()).toBe(before);
  });

  it('is read as it is typed, and only by its own deployment', async () => {
    const { code } = await newRoom(100, '/v2/api');
    expect(code).toMatch(/^[\dA-Z]{6}$/);
    const typed = encodeURIComponent(` ${code.toLowerCase().replaceAll('0', 'o')}`);
    const viewer = await watch(typed, { base: '/v2/api' });
    expect(viewer.answer.headers['content-type']).toMatch(/^text\/event-stream/);
    expect((await watch(code)).answer).toMatchObject({
      status: 404,
      body: { code: 'roomNotFound' },
    });
  });

  it('ends its streams when it is replaced or switched off, and keeps the settings', async () => {
    const { hall, owner, code } = await newRoom();
    const first = await watch(code);
    await owner.put('/admin/room', { name: ' <b>አንበሳ</b>\n', allowsAutoMarking: true });
    await sees(first, { name: '<b>አንበሳ</b>', allowsAutoMarking: true });

    const again = () => owner.post('/admin/room', {}, { 'idempotency-key': 'once' });
    const replaced = await again();
    expect(await again()).toEqual(replaced);
    expect((await hall.get('/game/next')).room).toEqual({
      code: replaced.code,
      name: '<b>አንበሳ</b>',
    });
    await expect.poll(() => first.isClosed, SOON).toBe(true);
    expect((await watch(code)).answer.status).toBe(404);

    const second = await watch(replaced.code);
    expect((await owner.send('DELETE', '/admin/room')).body.code).toBeNull();
    await expect.poll(() => second.isClosed, SOON).toBe(true);
    expect((await watch(replaced.code)).answer.status).toBe(404);
  });

  it('needs no API key, where every other route does', async () => {
    const { code } = await newRoom();
    const keyed = await api.twin({ apiKey: 'key' });
    onTestFinished(() => keyed.close());
    const site = await keyed.listen({ host: '127.0.0.1', port: 0 });
    expect((await watch(code, { site })).answer.status).toBe(200);
    expect((await fetch(`${site}/api/current`)).status).toBe(401);
  });

  it('cannot be guessed at speed, and guesses do not shut out those who have it', async () => {
    const [known, unknown] = [await newRoom(), await newRoom()];
    const headers = { 'x-forwarded-for': '203.0.113.7' };
    await watch(known.code, { headers });
    const statuses = [];
    for (let guess = 0; guess <= MAX_WRONG_CODES; guess++) {
      // A phone that repeats one wrong code is one guess.
      await watch('000000', { headers });
      statuses.push((await watch(String(guess).padStart(6, '0'), { headers })).answer.status);
    }
    expect(statuses).toEqual([...Array(MAX_WRONG_CODES).fill(404), 429]);
    expect((await watch(unknown.code, { headers })).answer.status).toBe(429);
    const cards = `/hall/${unknown.code}/cards?numbers=1`;
    expect((await api.as().send('GET', cards, undefined, headers)).status).toBe(429);
    expect((await watch(known.code, { headers })).answer.status).toBe(200);
    expect((await watch(unknown.code)).answer.status).toBe(200);
  });
});

it('takes a full room from one address, and then says that it is full', async () => {
  const { hall, code, call } = await newRoom();
  const viewers = [];
  while (viewers.length < MAX_VIEWERS) {
    viewers.push(...(await Promise.all(Array.from({ length: 100 }, () => watch(code)))));
  }
  expect((await watch(code)).answer).toMatchObject({ status: 429, body: { code: 'roomFull' } });
  await call(await hall.start(), 1);
  const told = () => viewers.filter(({ view }) => view.calledNumbers.length === 1).length;
  await expect.poll(told, SOON).toBe(MAX_VIEWERS);
  viewers[0].close();
  await expect.poll(async () => (await watch(code)).answer.status, SOON).toBe(200);
});

/** Written from the rules, so that a new field fails here until someone has thought about it. */
const PUBLIC_NAMES = `name allowsAutoMarking deckId deckNumbers isHallSilent calledNumbers append
  lastResults lastGame id number winners card amount game terms kind patterns boards needed cards
  bets houseCards prize bonus winBonuses withinCalls pattern multiplier isFree isRedraw lastBallOnly
  wholeBirrPrizes seedHash clientSeed prizeTax rate threshold standing lockedCards win calls bonuses
  faces face checked verdict isComplete line board cells completedAtCall missingCells isWinner isLate
  isAfterEnd winningHouseCard`.split(/\s+/);

it.each([...GAME_KINDS, 'free'])(
  'no message of a whole %s game has anything from the future, or anything private',
  async (kind) => {
    const { hall, code, call } = await newRoom();
    await hall.setJackpot(true, 0.35);
    await playToWin(hall);
    const bonus = bonusBody({ name: 'Secret name', winWithinCalls: 75 });
    await (await hall.gate('bonuses')).post('/bonus/create', bonus);
    if (kind === 'free') {
      const scheduledDateTime = new Date(api.clock.now.getTime() + 1000).toISOString();
      await (await hall.gate('free-games')).post('/free-game/schedule', { scheduledDateTime });
      api.advance(2000);
    }
    const viewer = await watch(code);
    const game = await hall.start({
      gameType: kind === 'free' ? 'regular' : kind,
      bettingAmount: kind === 'multiplierBingo' ? [10, 20, 30, 40, 50, 10, 20, 30, 40, 50] : 20,
    });
    expect(game.gameType).toBe(kind);
    await sees(viewer, { game: { id: game.gameId, terms: { cards: game.playingCards } } });

    const heard = () => viewer.messages.join('\n');
    for (let calls = 1; calls <= game.winningCalls; calls++) {
      expect(heard()).not.toMatch(/"(face|win|checked|winningHouseCard)"/);
      await call(game, calls);
      const called = game.calledNumbers.slice(0, calls);
      await sees(viewer, { calledNumbers: called });
      expect(
        heard()
          .match(/"[BINGO]\d\d?"/g)
          .map((ball) => JSON.parse(ball)),
      ).toEqual(called);
    }
    if (game.houseWin) {
      expect(viewer.view.game.winningHouseCard).toBe(game.winningCard);
    } else {
      expect(heard()).not.toMatch(/"(face|win|checked|winningHouseCard)"/);
      await hall.claim(game, game.winningCard, game.winningCalls);
      await sees(viewer, { game: { standing: { win: { cards: [game.winningCard] } } } });
    }
    expect(viewer.view.game.faces.map(({ number }) => number)).toEqual([game.winningCard]);
    expect((await watch(code)).view).toEqual(viewer.view);

    const { winners } = await hall.end(game);
    await sees(viewer, { lastGame: { id: game.gameId }, calledNumbers: [], game: undefined });
    const inSantim = winners.map(({ card, amount }) => ({
      card,
      amount: Math.round(amount * 100),
    }));
    if (!game.houseWin) expect(viewer.view.lastResults[0].winners).toEqual(inSantim);

    const names = [...heard().matchAll(/"(\w+)":/g)].map(([, name]) => name);
    expect(names.filter((name) => !PUBLIC_NAMES.includes(name))).toEqual([]);
    const { serverSeed } = await hall.get(`/game/${game.gameId}/proof`);
    const { next_seed } = await api.db
      .selectFrom('halls')
      .select('next_seed')
      .where('account_id', '=', hall.id)
      .executeTakeFirst();
    for (const secret of [serverSeed, next_seed, hall.id, hall.token, 'Secret name']) {
      expect(heard()).not.toContain(secret);
    }
  },
);

describe("the cashier's screen", () => {
  it.each(['om', 'ti'])('gives the room its language, %s', async (language) => {
    const { code, report } = await newRoom();
    const viewer = await watch(code);
    await report(saleReport([4], { language }));
    await sees(viewer, { language });
  });

  it('brings the sale, which gives way to its game and does not come back after it', async () => {
    const { hall, code, report } = await newRoom();
    const viewer = await watch(code);
    await report(saleReport([4, 9]));
    await sees(viewer, { sale: { cards: [4, 9] }, language: 'am', isHallSilent: false });
    await report(saleReport([4, 9, 2]));
    await sees(viewer, { sale: { cards: [4, 9, 2] } });
    expect(viewer.messages.at(-1)).toBe('{"sale":{"cards":{"append":[2]},"prize":4800}}');

    api.advance(1000);
    const game = await hall.start({ cardPaletteNumbers: [4, 9, 2] });
    await sees(viewer, { game: { id: game.gameId }, sale: undefined });
    await hall.end(game);
    await sees(viewer, { game: undefined, sale: undefined });
  });

  it('is not taken by a setup screen that is merely open elsewhere', async () => {
    const { hall, code, report } = await newRoom();
    const cardsOnShow = async () => (await watch(code)).view.sale?.cards;
    await report(saleReport([1]));
    await report(saleReport([], { source: 'office' }));
    expect(await cardsOnShow()).toEqual([1]);
    await report(saleReport([7], { source: 'office', isChange: true }));
    expect(await cardsOnShow()).toEqual([7]);

    const { gameId: id } = await hall.start();
    await report(saleReport([], { sale: undefined, game: { id, isShuffling: false } }));
    api.advance(10_000);
    await report(saleReport([8], { source: 'office', isChange: true }));
    expect((await watch(code)).view.game.id).toBe(id);
    // The cashier goes back to setup, and leaves the game open.
    await report(saleReport([5]));
    expect(await cardsOnShow()).toEqual([5]);
  });

  it("cannot show another hall's game, or a verdict that is not on record", async () => {
    const { hall, code, report } = await newRoom();
    const show = (game) => report(saleReport([], { sale: undefined, game }));
    await show({ id: (await (await api.newHall()).start()).gameId, isShuffling: false });
    expect((await watch(code)).view.game).toBeUndefined();
    const game = await hall.start();
    await show({ id: game.gameId, isShuffling: false, checkedCard: game.winningCard });
    expect((await watch(code)).view.game).toMatchObject({ faces: [] });
  });

  it('is said to be silent once it has missed two reports', async () => {
    const { hall, code, call } = await newRoom();
    const game = await hall.start();
    expect((await watch(code)).view.isHallSilent).toBe(false);
    api.advance(26_000);
    const viewer = await watch(code);
    expect(viewer.view.isHallSilent).toBe(true);
    await call(game, 1);
    await sees(viewer, { isHallSilent: false });
  });
});

it('calls a redraw a replay only after a wrong setup', async () => {
  const { hall, code } = await newRoom();
  await hall.end(await hall.start());
  const redraw = await hall.start();
  expect(redraw).toMatchObject({ isRedraw: true });
  expect(redraw).not.toHaveProperty('isReplay');
  await hall.end(redraw);
  await hall.post(`/game/${redraw.gameId}/void-request`, { reason: 'Wrong bet' });
  const replay = await hall.start({ bettingAmount: 30 });
  expect(replay).toMatchObject({ isRedraw: true, isReplay: true });
  expect(await hall.get(`/game/${replay.gameId}`)).toMatchObject({ isReplay: true });
  expect((await watch(code)).view.game.terms.isReplay).toBe(true);
  expect((await hall.lastGame()).marks).toContain('redraw');
});

it("gives a phone the faces of the open game's deck, and then of the new one", async () => {
  const { hall, owner, code } = await newRoom();
  const faces = () => api.as().get(`/hall/${code}/cards?numbers=1,2,9999`);
  const before = await faces();
  expect(before.cards.map(({ number }) => number)).toEqual([1, 2]);
  const game = await hall.start();
  const deck = (await hall.get('/card/getCards')).slice(1, 30);
  const cards = deck.map((card) => ({ ...card, paletteNumber: card.paletteNumber - 1 }));
  await owner.put('/deck', { replaces: 'built-in', cards });
  expect(await faces()).toEqual(before);
  await hall.end(game);
  expect((await faces()).cards[0]).toEqual({ number: 1, face: before.cards[1].face });
  const many = `/hall/${code}/cards?numbers=${'1,'.repeat(12)}1`;
  expect((await api.as().send('GET', many)).status).toBe(400);
});

it("gives a television the hall's own voice only while the cashier uses it", async () => {
  const { owner, code, report } = await newRoom();
  const { id } = await owner.post('/voices', { name: 'Own' });
  const audio = toneFile(0.2).toString('base64');
  await owner.put(`/voices/${id}/clips/B1`, { audio });
  const clip = () => api.as().send('GET', `/hall/${code}/voices/${id}/clips/B1`);
  expect((await clip()).status).toBe(404);
  await report(saleReport([], { voice: { builtIn: 'male', ownId: id } }));
  expect((await clip()).body).toEqual({ audio });
});

it('gives the late-cards rule only while it is on', async () => {
  const hall = await api.newHall();
  await setRules(hall, { lateCards: true });
  await setRules(hall, { lastBallOnly: true });
  expect((await hall.get('/game/next')).rules.lateCards).toBe(true);
  await setRules(hall, { lateCards: false });
  expect((await hall.get('/game/next')).rules).not.toHaveProperty('lateCards');
});
