import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabaseSettings } from '../support/postgres';
import { PASSWORD, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { badNetwork, seededChance } from './bad-network';
import { openHall } from './simulated-hall';

export interface Plan {
  seed: number;
  halls: number;
  steps: number;
  /** With it, two processes share PostgreSQL. Without, one runs on SQLite. */
  postgresUrl?: string;
  /** A process is killed after each pause of up to this many ms, or never. */
  killWithinMs?: number;
}

const HALLS_A_RESELLER = 3;

async function openHalls(servers, { seed, halls, steps }: Plan, counts) {
  const all = [];
  const resellers = [];
  for (let index = 0; index < halls; index++) {
    const group = Math.floor(index / HALLS_A_RESELLER);
    const chance = seededChance(seed * 1000 + index);
    const send = badNetwork(
      () => servers.map(({ url }) => url + (group % 2 ? '/v2/api' : '/api')),
      chance,
      counts,
    );
    const signIn = async (username, password) =>
      (await send('', 'POST', '/admin/login', { username, password }, { hasOneAnswer: false })).body
        .token;

    if (!resellers[group]) {
      // Too little for every top-up, so that its halls come to race for the last of it.
      const username = `agent-${group}`;
      const initialWallet = 15_000 + 2500 * steps;
      const body = {
        username,
        password: PASSWORD,
        role: 'reseller',
        prefixes: [`g${group}-`],
        initialWallet,
      };
      await send(
        await signIn('super', SUPER_PASSWORD),
        'POST',
        '/admin/canine/secure/register',
        body,
      );
      resellers[group] = {
        username,
        send,
        token: await signIn(username, PASSWORD),
        wallet: initialWallet * 100,
      };
    }
    all.push(
      await openHall({
        send,
        chance,
        counts,
        reseller: resellers[group],
        username: `g${group}-${index}`,
      }),
    );
  }
  return { all, resellers };
}

/** Throws at the first difference from the model. The plans are seeded; the draws and the timing are not. */
export async function simulate(plan: Plan) {
  const settings = plan.postgresUrl ? await newDatabaseSettings(plan.postgresUrl) : {};
  const servers = Array.from(
    { length: plan.postgresUrl ? 2 : 1 },
    () => new ServerProcess(settings),
  );
  const counts = Object.fromEntries(
    'none lost repeated raced retried kills paid refused voids'.split(' ').map((name) => [name, 0]),
  );
  let isPlaying = true;
  let killing = Promise.resolve();

  async function killAtRandom(chance) {
    for (
      await sleep(chance.below(plan.killWithinMs));
      isPlaying;
      await sleep(chance.below(plan.killWithinMs))
    ) {
      const victim = chance.pick(servers);
      await victim.kill();
      await victim.start();
      counts.kills++;
    }
  }

  try {
    await Promise.all(servers.map((server) => server.start()));
    const { all, resellers } = await openHalls(servers, plan, counts);
    if (plan.killWithinMs) killing = killAtRandom(seededChance(plan.seed));
    await Promise.all(
      all.map(async (hall) => {
        for (let step = 0; step < plan.steps && isPlaying; step++) await hall.step();
      }),
    );
    isPlaying = false;
    await killing;

    for (const hall of all) await hall.check();
    for (const { send, token, wallet } of resellers) {
      assert.equal(
        (await send(token, 'GET', '/admin/network/summary')).body.account.wallet,
        wallet / 100,
      );
      assert.ok(wallet >= 0, 'A reseller is overdrawn');
    }
    const { status, stdout, stderr } = await servers[0].run('audit');
    assert.equal(status, 0, stdout + stderr);
    return counts;
  } finally {
    isPlaying = false;
    await killing;
    await Promise.all(servers.map((server) => server.dispose()));
  }
}
