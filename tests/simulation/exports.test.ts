import { fileURLToPath } from 'node:url';
import { DEFAULT_PAGE_CONFIG } from '@bingo-hall/shared/sites';
import { chromium } from '@playwright/test';
import { afterAll, expect, it } from 'vitest';
import { launchOptions } from '../support/chromium';
import { exportFile, moveTo, openOffice, readExport } from '../support/office-page';
import { newPerson } from '../support/people';
import { newLaptop } from '../support/reserves';
import { startTestApi } from '../support/test-api';
import { figuresOf, profitOf, sumOf } from './hall-model';
import { CREDIT, playMixedDays } from './mixed-days';

const built = (app) => fileURLToPath(new URL(`../../${app}/dist`, import.meta.url));
const folders = { caller: built('caller'), backoffice: built('backoffice') };
const api = await startTestApi({ pages: { folders, config: () => DEFAULT_PAGE_CONFIG } });
const { hall, model } = await playMixedDays(api);

// The server runs eleven hours behind Addis Ababa, and the browser eleven ahead.
const baseURL = await api.app.listen({ host: '127.0.0.1', port: 0 });
const browser = await chromium.launch(launchOptions());
const PAGE_OPTIONS = { baseURL, serviceWorkers: 'block', reducedMotion: 'reduce' } as const;
const page = await browser.newPage({ ...PAGE_OPTIONS, timezoneId: 'Pacific/Kiritimati' });
await openOffice(page, { ...hall, adminId: hall.id }, '/reports/requests');
afterAll(() => browser.close());

const FIRST_DAY = '2026-03-29';
const LAST_DAY = '2026-04-02';
const games = model.games.filter(({ day }) => day >= FIRST_DAY && day <= LAST_DAY).reverse();
const ofKind = (kind) => games.filter((game) => game.kind === kind);
const birr = (santim) => santim / 100;
const DAY = 'Day (Gregorian)';

function byDay(some, describeDay) {
  return [...new Set(some.map(({ day }) => day))].map((day) =>
    describeDay(
      some.filter((game) => game.day === day),
      day,
    ),
  );
}

async function expectExport(path, rows, totals) {
  expect(rows.length).toBeGreaterThan(0);
  const heading = page.getByRole('heading', { name: 'Requests', level: 1 });
  // By way of a page with nothing to export, so that no button of the last report is pressed.
  await moveTo(page, '/reports/requests');
  await heading.waitFor();
  await moveTo(
    page,
    `${path}${path.includes('?') ? '&' : '?'}startDate=${FIRST_DAY}&endDate=${LAST_DAY}`,
  );
  await heading.waitFor({ state: 'detached' });
  expect(await readExport(page, 'CSV')).toMatchObject(rows);
  expect(await exportFile(page, 'Excel')).toMatchObject({ rows, totals });
}

it('exports the daily table', async () => {
  const headings = {
    stakes: 'Stakes',
    commission: 'Commission',
    regularProfit: 'Regular profit',
    multiplierProfit: 'Multiplier profit',
    houseSponsor: 'House sponsor',
    totalBonus: 'Total bonus',
    netProfit: 'Net profit',
    houseProfit: 'Online games',
    jackpotSetAside: 'Jackpot set aside',
    jackpotPaid: 'Taken from the jackpot',
    hallShare: "Hall's share",
    prizesPaid: 'Prizes paid',
    tillCash: 'Till cash',
    openPrizes: 'Prizes of open games',
    unclaimedPrizes: 'Unclaimed prizes',
    taxWithheld: 'Tax withheld',
    taxOwed: "Hall's own tax",
  };
  const days = byDay(games, (ofDay, day) => ({
    [DAY]: day,
    Games: ofDay.length,
    ...Object.fromEntries(
      Object.entries(headings).map(([figure, heading]) => [heading, birr(sumOf(ofDay, figure))]),
    ),
  }));
  Object.assign(days.at(-1), { 'Day (Ethiopian)': '20/07/2018 E.C.' });
  const totals = Object.entries(headings).map(([figure, heading]) => [
    heading,
    birr(sumOf(games, figure)),
  ]);
  await expectExport('/reports/daily', days, {
    [DAY]: 'Total',
    Games: games.length,
    ...Object.fromEntries(totals),
  });
});

it('exports the games, at their Addis Ababa day and time', async () => {
  const clock = new Intl.DateTimeFormat('en-GB', {
    timeZone: 'Africa/Addis_Ababa',
    timeStyle: 'short',
  });
  await expectExport(
    '/reports/games',
    games.map((game) => ({
      Game: game.number,
      'Date (Gregorian)': game.day,
      'Date (time in Addis Ababa)': clock.format(game.at),
      'Total Bet Amount': birr(game.stakes),
      Commission: birr(game.commission),
      Bonus: birr(figuresOf(game).totalBonus),
      Paid: birr(figuresOf(game).prizesPaid),
      Profit: birr(profitOf([game])),
      'Net profit': game.kind === 'house' ? null : birr(figuresOf(game).netProfit),
      'Tax withheld': birr(figuresOf(game).taxWithheld),
    })),
    { Commission: birr(sumOf(games, 'commission')), Profit: birr(profitOf(games)) },
  );
});

it.each([
  ['multiplierBingo', '/reports/multiplier', '/reports/multiplier?tab=profit-summary'],
  ['house', '/reports/online?tab=games', '/reports/online'],
])('exports the %s games and their days', async (kind, gamesPath, daysPath) => {
  const totals = { Profit: birr(profitOf(ofKind(kind))) };
  await expectExport(
    gamesPath,
    ofKind(kind).map((game) => ({ Game: game.number, Profit: birr(profitOf([game])) })),
    totals,
  );
  await expectExport(
    daysPath,
    byDay(ofKind(kind), (ofDay, day) => ({
      [DAY]: day,
      Games: ofDay.length,
      Profit: birr(profitOf(ofDay)),
    })),
    totals,
  );
});

it('exports the jackpots', async () => {
  await expectExport(
    '/reports/jackpots',
    ofKind('jackpot').map((game) => ({ Game: game.number, Amount: birr(game.prize) })),
    { Paid: birr(sumOf(ofKind('jackpot'), 'prizesPaid')) },
  );
});

it('exports a wallet statement that reconciles with the games', async () => {
  const balanceAfter = (day) =>
    birr(
      CREDIT * 100 -
        sumOf(
          model.games.filter((game) => game.day <= day),
          'commission',
        ),
    );
  await expectExport(
    '/reports/wallet',
    [
      { Entry: 'Opening balance', Balance: balanceAfter('2026-03-28') },
      ...byDay(games, (ofDay, day) => ({
        Amount: -birr(sumOf(ofDay, 'commission')),
        Balance: balanceAfter(day),
      })).reverse(),
      { Entry: 'Closing balance', Balance: balanceAfter(LAST_DAY) },
    ],
    { Commission: birr(sumOf(games, 'commission')), Balance: null },
  );
});

it('exports the shift closes', async () => {
  const closes = model.closes
    .filter(({ at }) => at >= new Date(`${FIRST_DAY}T00:00+03:00`))
    .reverse();
  await expectExport(
    '/reports/shifts',
    closes.map(({ money }) => ({
      Stakes: birr(money.stakes),
      'Prizes paid': birr(money.prizesPaid),
      Bonuses: birr(money.totalBonus),
      'Expected cash': birr(money.expectedCash),
      'Over or short': birr(money.difference),
    })),
    {
      Stakes: birr(closes.reduce((sum, { money }) => sum + money.stakes, 0)),
      'Prizes of games still open': null,
    },
  );
});

it('exports what an outage did to the statement and to a closed shift', async () => {
  api.clock.now = new Date('2026-04-10T19:00Z');
  const cutOff = await api.newHall();
  const owner = await newPerson(api, 'owner', cutOff);
  const laptop = await newLaptop(api, cutOff, 1000);
  const shift = await owner.open(500);
  await cutOff.start();
  const games = [laptop.won({ shiftId: shift.id }), laptop.won({ shiftId: shift.id })];
  await owner.close(shift, 770);
  // The line returns after midnight in Addis Ababa.
  api.advance(3 * 3_600_000);
  await laptop.batch(games);

  const office = await browser.newPage(PAGE_OPTIONS);
  await openOffice(office, { ...cutOff, adminId: cutOff.id }, '/reports/shifts');
  expect(await readExport(office, 'CSV')).toMatchObject([
    { 'Over or short': 70, 'Over or short, with later changes': -10 },
  ]);

  async function statementOf(day) {
    await office.goto(`/reports/wallet?startDate=${day}&endDate=${day}`);
    await office.getByText('The commission agrees').waitFor();
    return exportFile(office, 'Excel');
  }
  const played = await statementOf('2026-04-10');
  expect(played.totals).toMatchObject({
    Amount: 8960,
    Commission: 120,
    'To the reserve': 1000,
  });
  expect(played.rows.slice(-2)).toMatchObject([
    { Entry: 'Reserve at the end', Reserve: 1000 },
    { Entry: 'Played, charged later', Commission: 80 },
  ]);
  const charged = await statementOf('2026-04-11');
  expect(charged.totals.Commission).toBe(0);
  expect(charged.rows.slice(2).map(({ Reserve }) => Reserve)).toEqual([
    1000,
    0,
    -80,
    920,
    null,
    null,
  ]);
});
