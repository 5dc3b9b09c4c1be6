import type { GatedFeature } from '@bingo-hall/shared/access';
import { addDays, addisDay, addisInstant } from '@bingo-hall/shared/calendar';
import { FIRST_STEPS } from '@bingo-hall/shared/contract';
import { SUPER_USERNAME } from '../features/first-start/first-accounts';
import { pick } from './chance';
import { signIn, type DemoServer } from './demo-server';
import type { Ending } from './game-events';
import { GAME_MS, playDay, playGame } from './hall-day';
import type { DemoHall } from './halls';
import { makeOrder } from './orders';
import { playOutage, renewReserve, type DemoReserve } from './outage';
import { addPeople, signInPeople, type DemoSecrets } from './people';
import { addBonuses, addFreeGames } from './promotions';
import { ensureShift } from './till';

/** Twice what a game costs on average, so that no wallet runs dry. */
const CREDIT_PER_GAME = 200;
const PRICE_OF_CREDIT = 0.15;
const MADE_UP_TAXES = [
  { base: 'prize', rate: 0.05, threshold: 500 },
  { base: 'commission', rate: 0.03, threshold: 0 },
] as const;
/** An owner's sign-in lasts 14 days. */
const DAYS_PER_SIGN_IN = 12;
/** So that today always has games, and something for the owner to look at. */
const LAST_ENDINGS: readonly Ending[] = ['withdrawn', 'late', 'unclaimed', 'won', 'open'];

export interface HistoryPlan {
  readonly secrets: DemoSecrets;
  readonly days: number;
  readonly now: Date;
  readonly onDay: () => void;
}

export async function playHistory(
  demoServer: DemoServer,
  hall: DemoHall,
  plan: HistoryPlan,
): Promise<void> {
  const { secrets, days, now } = plan;
  const lastGamesAt = new Date(now.getTime() - LAST_ENDINGS.length * GAME_MS);
  const startDate = addDays(addisDay(lastGamesAt), 1 - days);

  demoServer.clock.now = addisInstant(startDate);
  await openHall(demoServer, hall, plan, startDate);
  let people = await signInPeople(demoServer, hall, secrets);
  const nextShift = () => ({ demoServer, owner: people.owner, cashier: pick(people.cashiers) });
  let session = nextShift();
  let reserve: DemoReserve | undefined;
  const outage = async (): Promise<DemoReserve> =>
    (reserve = await playOutage(demoServer, session));
  for (let day = 0; day < days; day++) {
    if ((day + 1) % DAYS_PER_SIGN_IN === 0) people = await signInPeople(demoServer, hall, secrets);
    session = nextShift();
    const onOpening = hall.hasReserve && day === days - 2 ? outage : undefined;
    await playDay(session, addDays(startDate, day), hall.gamesPerDay, lastGamesAt, onOpening);
    plan.onDay();
  }

  demoServer.clock.now = lastGamesAt;
  await ensureShift(session);
  let order = makeOrder('regular');
  for (const [index, ending] of LAST_ENDINGS.entries()) {
    await playGame(session, new Date(lastGamesAt.getTime() + index * GAME_MS), order, ending);
    if (ending !== 'unclaimed') order = makeOrder('regular');
  }
  if (reserve) await renewReserve(session.cashier, reserve);
}

async function openHall(
  demoServer: DemoServer,
  { username, deployment, gamesPerDay, rules, hasTax }: DemoHall,
  { secrets, days, now }: HistoryPlan,
  startDate: string,
): Promise<void> {
  const { superPassword, hallPassword: password, ownerPasscode } = secrets;
  const initialWallet = (Math.ceil((days * gamesPerDay * CREDIT_PER_GAME) / 10_000) + 2) * 10_000;
  const pricePaid = Math.round(initialWallet * PRICE_OF_CREDIT);
  const admin = await signIn(demoServer, deployment, {
    username: SUPER_USERNAME,
    password: superPassword,
  });
  await admin.call('register', {
    body: { username, password, ownerPasscode, initialWallet, pricePaid },
  });

  const owner = await signIn(demoServer, deployment, { username, password });
  const gate = async (feature: GatedFeature): Promise<string> =>
    (await owner.call('gate', { body: { feature, username, passcode: ownerPasscode } })).token;
  const period = { startDate, endDate: addisDay(now) };
  await owner.call('updateJackpot', {
    body: { jackpotEnabled: true, jackpotContributionRate: 0.1 },
  });
  await owner.call('updateHallRules', { token: await gate('settings'), body: rules });
  for (const rule of hasTax ? MADE_UP_TAXES : []) {
    await owner.call('addTaxRule', {
      token: await gate('settings'),
      body: { ...rule, from: startDate },
    });
  }
  await owner.call('skipFirstSteps', { body: { steps: [...FIRST_STEPS] } });
  await addPeople(owner, await gate('settings'), secrets);
  await owner.call('openRoom', {
    token: await gate('settings'),
    body: { allowsAutoMarking: true },
  });
  await addBonuses(owner, await gate('bonuses'), period);
  await addFreeGames(owner, await gate('free-games'), period);
}
