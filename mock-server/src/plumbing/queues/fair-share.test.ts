import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { FairShare } from './fair-share';

// Time passes only when a request works, or waits.
const time = vi.hoisted(() => ({ now: 0, working: 0, onWait: () => undefined }));
vi.mock('node:timers/promises', async (original) => ({
  ...(await original()),
  setTimeout: async (ms) => {
    time.now += ms;
    time.onWait();
  },
}));

beforeEach(() => {
  vi.spyOn(performance, 'now').mockImplementation(() => time.now);
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation(() => ({ active: time.now }));
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({
    user: time.working * 1000,
    system: 0,
  }));
});
afterEach(() => vi.restoreAllMocks());

function newShare({ hasCompany }) {
  const share = new FairShare();
  time.onWait = () => void (hasCompany && share.noteActive('other'));
  /** Gives how long the request waited. */
  return async (route, ms, { isOnDisk = false } = {}) => {
    time.onWait();
    const sentAt = time.now;
    return share.run('hall', route, async () => {
      const waited = time.now - sentAt;
      time.now += ms;
      if (!isOnDisk) time.working += ms;
      return waited;
    });
  };
}

async function repeat(times, send) {
  const waits = [];
  while (waits.length < times) waits.push(await send());
  return waits;
}

it('makes heavy work rest once its free second is spent, and light work never', async () => {
  const send = newShare({ hasCompany: true });
  const waits = await repeat(30, () => send('saveDeck', 50));
  expect(waits.slice(0, 20)).toEqual(Array(20).fill(0));
  expect(waits.at(-1)).toBe(50 * 200 - 50);
  expect(await send('startGame', 2)).toBe(0);
});

it('holds nothing against a hall that is alone, or whose disk is slow', async () => {
  const alone = newShare({ hasCompany: false });
  expect(await repeat(30, () => alone('saveDeck', 50))).toEqual(Array(30).fill(0));
  const send = newShare({ hasCompany: true });
  expect(await repeat(30, () => send('startGame', 50, { isOnDisk: true }))).toEqual(
    Array(30).fill(0),
  );
});

it('paces the steps of a backlog, and holds them against neither it nor the next start', async () => {
  const share = new FairShare();
  time.onWait = () => share.noteActive('other');
  time.onWait();
  const work = (ms) => async () =>
    void ([time.now, time.working] = [time.now + ms, time.working + ms]);
  await share.run('hall', 'startGame', work(10));
  const sentAt = time.now;
  await repeat(400, () => share.step('hall', 'deliverBatch', work(10)));
  await share.run('hall', 'startGame', work(0));
  expect(time.now - sentAt).toBe(400 * 30);
});

it("serves another hall's request before the rest of a burst", async () => {
  const share = new FairShare();
  const served = [];
  const send = (hall) => share.run(hall, 'stats', async () => served.push(hall));
  await Promise.all(['a', 'a', 'a', 'b'].map(send));
  expect(served).toEqual(['a', 'b', 'a', 'a']);
});

it('lets a hall with a burst give way to one that is waiting for its database, but not for long', async () => {
  const share = new FairShare();
  time.onWait = () => undefined;
  void share.run('other', 'startGame', () => new Promise(() => undefined));
  const sentAt = time.now;
  const send = () => share.run('hall', 'stats', async () => time.now - sentAt);
  expect([await send(), await send()]).toEqual([0, 8]);
});
