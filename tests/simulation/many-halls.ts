import assert from 'node:assert/strict';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { badNetwork, seededChance, type Servers } from './bad-network';
import { startSeededServer } from './seeded-server';
import { serverProcesses } from './server-processes';
import { keptSignIn, SIGN_IN_LIFE_MS, type Clock } from './sign-ins';
import { openHall } from './simulated-hall';
import { OUTAGE_KINDS } from './simulated-outages';
import { checkTradeStatements } from './simulated-statements';

export interface Plan {
  seed: number;
  halls: number;
  steps: number;
  /** How many games a step of play has. */
  games?: number;
  /** Without it, the store is SQLite. */
  postgresUrl?: string;
}

const HALLS_A_RESELLER = 3;
const RESELLERS_PRICE = 0.11;
/** The most time that passes between steps in a whole run. Outages add their own. */
const LONGEST_RUN_MS = 11 * 3_600_000;

async function openHalls(
  servers: Servers & Clock,
  { seed, halls, steps, games = 1 }: Plan,
  counts,
) {
  const since = servers.now();
  const all = [];
  const resellers = [];
  for (let index = 0; index < halls; index++) {
    const group = Math.floor(index / HALLS_A_RESELLER);
    const chance = seededChance(seed * 1000 + index);
    const apiPath = group % 2 ? '/v2/api' : '/api';
    const send = badNetwork(servers, {
      name: `hall ${index}`,
      apiPath,
      chance,
      counts,
      gamesAStep: games,
    });
    const signedIn = (username, password) =>
      keptSignIn(servers, SIGN_IN_LIFE_MS.manager, async () => {
        const account = { username, password };
        return (await send('', 'POST', '/admin/login', account, { hasOneAnswer: false })).body
          .token;
      });
    const superToken = signedIn('super', SUPER_PASSWORD);

    if (!resellers[group]) {
      // Too little for every top-up, so that its halls come to race for the last of it.
      const username = `agent-${group}`;
      const initialWallet = 15_000 + (2000 + 500 * games) * steps;
      const body = {
        username,
        password: PASSWORD,
        role: 'reseller',
        prefixes: [`g${group}-`],
        initialWallet,
        pricePaid: Math.round(initialWallet * RESELLERS_PRICE),
      };
      await send(await superToken(), 'POST', '/admin/canine/secure/register', body);
      resellers[group] = {
        username,
        send,
        token: signedIn(username, PASSWORD),
        wallet: initialWallet * 100,
        bought: initialWallet * 100,
        price: RESELLERS_PRICE,
        received: 0,
      };
    }
    all.push(
      await openHall({
        send,
        chance,
        counts,
        clock: servers,
        superToken,
        reseller: resellers[group],
        username: `g${group}-${index}`,
        gamesAStep: games,
      }),
    );
  }
  return { all, resellers, since };
}

function newCounts(): Record<string, number> {
  const names = [
    ...'operations none lost repeated raced retried kills paid refused voids movements closes'.split(
      ' ',
    ),
    ...OUTAGE_KINDS.map((kind) => `outages: ${kind}`),
    ...'offlineGames offlineWrongSetups offlineCloses refusedSpent refusedExpired'.split(' '),
    ...'lostStarts cancelledStarts lostRenewals rateChanges batches laterChanges'.split(' '),
  ];
  return Object.fromEntries(names.map((name) => [name, 0]));
}

async function compareWithModel({ all, resellers, since }, clock: Clock) {
  for (const hall of all) await hall.check();
  for (const reseller of resellers) {
    const { send, token, wallet } = reseller;
    const get = async (path) => (await send(await token(), 'GET', path)).body;
    const { account } = await get('/admin/network/summary');
    // An honest laptop neither outspends its reserve nor outlives it.
    const alarms = (await get('/admin/attention')).filter(({ kind }) =>
      /^re(serve|fused)/.test(kind),
    );
    assert.deepEqual(alarms, []);
    assert.equal(account.wallet, wallet / 100);
    assert.ok(wallet >= 0, 'A reseller is overdrawn');
    await checkTradeStatements({ get, reseller, since, now: clock.now() });
  }
}

/**
 * Throws at the first difference from the model. The order of the halls' steps, the clock, the
 * draws and the faults all follow from the seed, so the same plan gives the same run.
 */
export async function simulate(plan: Plan) {
  const chance = seededChance(plan.seed);
  const server = await startSeededServer(plan.seed, chance, plan.postgresUrl);
  const counts = newCounts();
  try {
    const network = await openHalls(server, plan, counts);
    const turns = network.all.flatMap((hall) => Array(plan.steps).fill(hall));
    const longestStepMs = Math.ceil(LONGEST_RUN_MS / turns.length);
    while (turns.length > 0) {
      const [hall] = turns.splice(chance.below(turns.length), 1);
      await hall.step();
      await server.advance(chance.below(longestStepMs));
    }
    await compareWithModel(network, server);
    assert.deepEqual(await server.audit(), []);
    return { counts, fingerprint: await server.fingerprint() };
  } finally {
    await server.dispose();
  }
}

export interface Kills {
  /** A process is killed after each pause of up to this long. */
  withinMs: number;
  most?: number;
}

/**
 * The same halls, all at once, against real processes that get `kill -9`. The operating system
 * decides the timing and the server its own draws, so this run cannot be replayed.
 */
export async function stress(plan: Plan, { withinMs, most = Infinity }: Kills) {
  const servers = await serverProcesses(seededChance(plan.seed), plan.postgresUrl);
  const counts = newCounts();
  let isPlaying = true;
  let killing = Promise.resolve();

  async function keepKilling() {
    for (; isPlaying && counts.kills < most; counts.kills++) await servers.killWithin(withinMs);
  }

  try {
    await servers.start();
    const network = await openHalls(servers, plan, counts);
    killing = keepKilling();
    await Promise.all(
      network.all.map(async (hall) => {
        for (let step = 0; step < plan.steps && isPlaying; step++) await hall.step();
      }),
    );
    isPlaying = false;
    await killing;

    await compareWithModel(network, servers);
    const { status, stdout, stderr } = await servers.audit();
    assert.equal(status, 0, stdout + stderr);
    return { counts };
  } finally {
    isPlaying = false;
    await killing;
    await servers.dispose();
  }
}
