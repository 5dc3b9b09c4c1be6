import { ENDPOINTS } from '@bingo-hall/shared/contract';
import { describe, expect, it } from 'vitest';
import { askForCredit, newReseller, signInAsSuper } from '../support/network';
import { bonusBody, presetBody } from '../support/office';
import { toneFile } from '../support/own-voice';
import { newCashier, newPerson, PIN } from '../support/people';
import { PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

const SECRET = 'a'.repeat(64);
const GATES = ['free-games', 'bonuses', 'settings'];
const LAPTOP = ['operator', 'cashier', ...GATES];
const PEOPLE = ['owner', 'accountant'];
const SIGNED_IN = [...LAPTOP, ...PEOPLE, 'reseller', 'super'];

/**
 * A delivery checks its secret only once its body is read, which reserves.test.ts covers.
 * Written from the rules, not from the route table: a new route fails until it is given a line here. */
const RULES: [who: string[], routes: string][] = [
  [
    ['stranger', ...SIGNED_IN],
    'current capabilities login redeemBonusTicket getCards proof deliverGame deliverBatch roomStream roomCards roomClip',
  ],
  [
    SIGNED_IN,
    `logout validateToken stats myGames gameRecord dailyTotals walletStatement shiftCloses shiftClose
    multiplierGames ownMultiplierGames multiplierDays multiplierProfits multiplierStats houseGames
    houseDays houseSummary houseStats jackpotHistory freeGameDays bonusDays hallRules requests
    gameTotals reserves reserveCap`,
  ],
  [
    [...LAPTOP, ...PEOPLE, 'super'],
    'nextGame jackpotInfo room staff till shiftSheet cashierReport',
  ],
  [[...LAPTOP, ...PEOPLE, 'super'], 'earnings earningHours tillCosts hallStatement'],
  [[...LAPTOP, 'super'], 'gate signInCashier'],
  [
    [...LAPTOP, 'owner', 'super'],
    `issueBonusTicket getCard commitment setup startGame getGame takeOver postEvents isWinner endGame
    updateJackpot closeShift requestCredit requestVoid reportInspection patterns menu voices getClip
    firstSteps skipFirstSteps
    currentDeck getDeck reportScreen openShift moveCash closeOpenShift renewReserve acceptGames`,
  ],
  [
    ['free-games', 'owner', 'super'],
    `scheduleFreeGame moveFreeGame cancelFreeGame scheduleInBulk
    scheduleAtRandom cancelAllFreeGames`,
  ],
  [
    ['bonuses', 'owner', 'super'],
    `createBonus updateBonus deleteBonus createPreset updatePreset togglePreset
    deletePreset`,
  ],
  [['free-games', ...PEOPLE, 'super'], 'freeGames freeGameHistory'],
  [['bonuses', ...PEOPLE, 'super'], 'bonuses presets bonusGames'],
  [
    ['settings', 'owner', 'super'],
    `updateHallRules changePasscode changeOwnPassword createPattern updatePattern deletePattern
    updateMenu pickPattern
    createVoice updateVoice deleteVoice saveClip deleteClip saveDeck addCashier updateCashier people
    openRoom updateRoom closeRoom addPerson removePerson answerCollection keepReserve returnReserve
    taxRules addTaxRule deleteTaxRule`,
  ],
  [['settings', 'owner', 'super'], 'enterPrice'],
  [['reseller', 'super'], 'tradeStatement enterTradePrice'],
  [PEOPLE, 'ownHalls changePersonalPassword'],
  [
    ['reseller', 'super'],
    `register halls networkSummary networkProfits lastGames lastGamesOfHall allMultiplierStats block
    unblock resetPassword resetPasscode topUp transactions transaction grantRequest refuseRequest
    attention dismissAlert settleReserve setReserveCap`,
  ],
  [
    ['super'],
    `setCommission setFlags setPrefixes reverseTransaction inspectAttempts auditLog lockouts
    liftLockout networkSettings updateNetworkSettings serverStatus confirmClock allPeople`,
  ],
];
const WHO_MAY = new Map(
  RULES.flatMap(([who, routes]) => routes.split(/\s+/).map((name) => [name, who])),
);

let worlds = 0;

/** A reseller and one of its halls, with a token for each role and one of every kind of record. */
async function newWorld() {
  const reseller = await newReseller(api);
  const hall = await reseller.newHall();
  const callers = { stranger: api.as(), operator: hall, reseller, super: await signInAsSuper(api) };
  for (const feature of GATES) callers[feature] = await hall.gate(feature);
  for (const role of PEOPLE) callers[role] = await newPerson(api, role, hall);
  const cashier = (callers['cashier'] = await newCashier(api, hall));

  await hall.start();
  const { gameId } = await hall.start();
  const cards = (await hall.get('/card/getCards')).slice(0, 20 + ++worlds);
  const { deckId } = await callers['settings'].put('/deck', { replaces: 'built-in', cards });
  const voice = await callers['settings'].post('/voices', { name: 'Own' });
  const audio = toneFile(0.2).toString('base64');
  await callers['settings'].put(`/voices/${voice.id}/clips/B1`, { audio });
  const freeGame = { scheduledDateTime: '2026-04-01T12:00' };
  const pattern = { name: 'Own', boards: [3] };
  const taxRule = { base: 'prize', rate: 0.1, from: '2027-01-01' };
  const records = {
    '/admin/shift-closes': await hall.post('/admin/shift-closes', { cashier: 'A', countedCash: 0 }),
    '/admin/shifts': await cashier.open(0),
    '/admin/staff': await newCashier(api, hall),
    '/admin/reserve': await callers['settings'].post('/admin/reserve', {
      deviceId: 'a',
      amount: 1,
      secret: SECRET,
    }),
    '/admin/people': await newPerson(api, 'accountant', hall),
    '/free-game': await callers['free-games'].post('/free-game/schedule', freeGame),
    '/bonus/preset': await callers['bonuses'].post('/bonus/preset', presetBody()),
    '/bonus': await callers['bonuses'].post('/bonus/create', bonusBody()),
    '/patterns': await callers['settings'].post('/patterns', pattern),
    '/voices': voice,
    '/admin/tax-rules': await callers['settings'].post('/admin/tax-rules', taxRule),
    '/admin/transactions': (await reseller.topUp(hall, 10_000)).body.transaction,
    '/admin/requests': await askForCredit(hall),
    '/admin/attention': (await reseller.get('/admin/attention')).find(
      ({ kind }) => kind === 'redraw',
    ),
  };

  const unpriced = (await reseller.topUp(hall, 10_000)).body.transaction;
  records['/admin/credit-prices'] = records['/admin/network/credit-prices'] = unpriced;
  const collected = { kind: 'collected', amount: 1 };
  records['/admin/collections'] = await cashier.move(records['/admin/shifts'], collected);

  /** A request that this world's own people could make. */
  function requestTo(name) {
    const { method, path } = ENDPOINTS[name];
    const id = Object.entries(records).find(([start]) => path.startsWith(start))?.[1].id;
    const params = {
      gameId,
      id,
      deckId,
      adminId: hall.id,
      cardNumber: 1,
      paletteNumber: 1,
      clip: 'B1',
    };
    const body = {
      ...{ ...bonusBody(), ...presetBody(), ...freeGame, ...pattern, audio, fallback: 'male' },
      ...{ pin: PIN, kind: 'added', countedCash: 0, isReceived: true },
      pricePaid: 1500,
      ...{ secret: SECRET, lastSequence: 0, cap: 100, outcome: 'refund' },
      ...{
        calledNumbers: [],
        events: [],
        deviceId: 'a',
        reason: 'Why',
        answer: 'No',
        amount: 10_000,
      },
      ...{
        adminId: hall.id,
        username: hall.username,
        password: PASSWORD,
        newPassword: 'another-one',
      },
    };
    const url = path.replace(/:(\w+)/g, (_, key) => params[key] ?? 'unknown');
    return [
      method,
      name === 'walletStatement' ? `${url}?adminId=${hall.id}` : url,
      method === 'GET' ? undefined : body,
    ];
  }
  return { hall, callers, requestTo };
}

const ours = await newWorld();
const theirs = await newWorld();
const otherDeployment = api.as((await signInAsSuper(api, '/v2/api')).token);
const names = Object.keys(ENDPOINTS);

/** The door answers before the body is read, and a request that is let in and then refused changes nothing. */
async function isLetIn(caller, name) {
  const [method, url] = ours.requestTo(name);
  const { status } = await caller.send(method, url, method === 'GET' ? undefined : '{');
  expect(status).toBeLessThan(500);
  return status !== 401 && status !== 403;
}

it('has a rule for every route, and a route for every rule', () => {
  expect([...WHO_MAY.keys()].sort()).toEqual(names.toSorted());
});

describe.each(names)('%s', (name) => {
  const who = WHO_MAY.get(name) ?? [];
  const isOpen = who.includes('stranger');

  it('lets in its roles and no other', async () => {
    const letIn = [];
    for (const [role, caller] of Object.entries(ours.callers)) {
      if (await isLetIn(caller, name)) letIn.push(role);
    }
    expect(letIn.sort()).toEqual(who.toSorted());
  });

  if (isOpen) return;
  it("turns away a made-up token and the other deployment's", async () => {
    for (const caller of [api.as('made-up'), otherDeployment]) {
      expect((await caller.send(...ours.requestTo(name))).status).toBe(401);
    }
  });
});

const NAMES_A_RECORD = (name) =>
  // The gallery's ids belong to no hall.
  (/:(id|gameId|adminId|deckId)/.test(ENDPOINTS[name].path) && name !== 'pickPattern') ||
  ['resetPassword', 'walletStatement'].includes(name);
const belowSuper = (name) => (WHO_MAY.get(name) ?? []).filter((role) => role !== 'super');
const withRecords = names.filter(
  (name) =>
    NAMES_A_RECORD(name) && belowSuper(name).length > 0 && ENDPOINTS[name].right !== 'public',
);

/** These are about no one hall, so naming one changes nothing. */
const OF_NO_HALL = 'logout validateToken ownHalls changePersonalPassword gameRecord'.split(' ');
const aboutAHall = names.filter(
  (name) => !OF_NO_HALL.includes(name) && ENDPOINTS[name].right !== 'public',
);

it.each([...PEOPLE, 'operator', 'cashier'])(
  "another hall's %s is refused on every route that names this one",
  async (role) => {
    const before = await api.dump();
    for (const name of aboutAHall) {
      const [method, url, body] = ours.requestTo(name);
      const named = url.includes('?') ? url : `${url}?adminId=${ours.hall.id}`;
      expect((await theirs.callers[role].send(method, named, body)).status, name).toBe(403);
    }
    expect(await api.dump()).toBe(before);
  },
);

describe("another hall's ids", () => {
  it.each(withRecords)('%s shows and changes nothing', async (name) => {
    const before = await api.dump();
    for (const role of belowSuper(name)) {
      expect((await theirs.callers[role].send(...ours.requestTo(name))).status, role).toBeOneOf([
        403, 404,
      ]);
    }
    expect(await api.dump()).toBe(before);
  });

  // Otherwise the refusals above could come from a request that nobody can make.
  it('are refused for being theirs: the same requests work for the rightful', async () => {
    const LAST =
      'deleteClip deleteVoice deletePattern deleteBonus deletePreset cancelFreeGame block unblock resetPasscode resetPassword'.split(
        ' ',
      );
    const inOrder = [...withRecords.filter((name) => !LAST.includes(name)), ...LAST];
    for (const name of inOrder) {
      const world = ['refuseRequest', 'settleReserve'].includes(name) ? theirs : ours;
      const { status, body } = await world.callers[belowSuper(name)[0]].send(
        ...world.requestTo(name),
      );
      expect(status, `${name}: ${body.message}`).toBe(200);
    }
  });
});
