import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { cardsUpTo } from '../support/caller-page';
import { NetworkPage } from '../support/network-page';
import { expectAccessible, moveTo, readExport } from '../support/office-page';
import { overflowOf } from '../support/page-checks';
import { PASSWORD, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

const PHONE = { width: 360, height: 740 };
const FIRST = ({ pathname }) => pathname.startsWith('/api/');
const SECOND = '**/v2/api/**';

const walletOf = async (hall) => (await hall.api.call('stats')).wallet;

/** Ten cards at 20 Birr: a commission of 40. */
const startGame = (hall) =>
  hall.api.call('startGame', { body: { bettingAmount: 20, cardPaletteNumbers: cardsUpTo(10) } });

test('the super-admin registers a hall, tops it up once, sees its profit, and loses no form to a lock', async ({
  page,
  server,
}) => {
  const name = '=Bole<img src=x onerror=alert(1)>';
  const namesake = await server.newHall({ name, wallet: 50_000 });
  const admin = new NetworkPage(page);
  await page.clock.install();

  await test.step('a wrong password is refused', async () => {
    await page.goto('/admin');
    await admin.submit({ username: 'super', password: 'not the password' });
    await expect(page.getByRole('alert')).toHaveText('Invalid password');
    await expectAccessible(page);
    await admin.submit({ username: ' Super ', password: SUPER_PASSWORD });
  });

  const hall = await test.step('a name is taken only on its own deployment', async () => {
    await admin.button('Register a hall').click();
    await admin.submit({ username: name.toUpperCase(), password: PASSWORD });
    await expect(admin.dialog).toContainText('is already taken');
    await expectAccessible(page);
    await admin.dialog.getByLabel('Deployment').selectOption('2');
    await admin.submit({ username: name });
    const passcode = await admin.closeHandOver('/login');
    const hall = await server.signIn(name, PASSWORD, '2');
    await hall.api.call('gate', { body: { feature: 'settings', username: name, passcode } });
    return hall;
  });

  await test.step('a top-up is checked, and a refused one moves nothing', async () => {
    await page.getByLabel('Search by name').fill(' bole<');
    await expect(admin.rows).toHaveCount(2);
    await admin.button(`Top up: ${name} (Cartella 2)`).click();
    await admin.fill({ amount: '9,999', pricePaid: '1,500 ብር', note: '<b>cash</b>' });
    await expect(admin.button('Add')).toBeDisabled();
    await admin.submit({ amount: '20,000', password: 'not the password' });
    await expect(admin.dialog).toContainText('Invalid password');
    await expect(admin.dialog).toContainText('Insufficient funds');
    await expectAccessible(page);
    expect(await walletOf(hall)).toBe(0);
  });

  await test.step('a double click tops up once, and opens the receipt', async () => {
    await admin.fill({ password: SUPER_PASSWORD });
    await admin.button('Add').dblclick();
    const receipt = page.getByRole('region', { name: 'Top-up' });
    await expect(receipt).toContainText(
      `${name}DeploymentCartella 2Amount20,000.00 BirrPrice paid1,500.00 BirrBalance afterwards20,000.00 BirrNote<b>cash</b>`,
    );
    await expectAccessible(page);
    expect([await walletOf(namesake), await walletOf(hall)]).toEqual([50_000, 20_000]);
  });

  await test.step("the hall's profit shows in the sorted table and its export", async () => {
    await startGame(hall);
    await page.goBack();
    await page.getByRole('button', { name: "Today's profit" }).click();
    await expect(admin.rows.first().getByRole('cell')).toContainText([
      name,
      'Cartella 2',
      '19,960.00',
      '1',
      '40.00',
      '7.00',
    ]);
    await expect(admin.rows.last()).toContainText('Cartella 150,000.00');
    await expect(page.locator('table img')).toHaveCount(0);
    expect(await readExport(page, 'CSV')).toMatchObject([
      { Username: `'${name}`, Deployment: 'Cartella 2', Balance: 19_960, '17.5% share': 7 },
      { Username: `'${name}`, Deployment: 'Cartella 1', Balance: 50_000, '17.5% share': 0 },
    ]);
    await expectAccessible(page);
  });

  await test.step('a block stops one hall and not its namesake', async () => {
    await admin.rows.first().getByRole('link').click();
    await expect(admin.figure('Profit')).toContainText('40.00');
    await expect(page.locator('.recharts-bar-rectangle')).toHaveCount(1);
    await expectAccessible(page);
    await admin.button('Block').click();
    await admin.dialog.getByRole('button', { name: 'Block' }).click();
    await expect(admin.button('Unblock')).toBeVisible();
    await expect(startGame(hall)).rejects.toThrow(/blocked/i);
    await startGame(namesake);
  });

  const storedToken =
    await test.step('the idle lock revokes the sign-in and keeps an open form', async () => {
      // The idle lock revokes the sign-in and keeps an open form, and so does an expiry.
      await expect(admin.dialog).toHaveCount(0);
      await page.getByRole('button', { name: 'Top up' }).click();
      await admin.fill({ amount: '12,345' });
      const storedToken = () => page.evaluate(() => sessionStorage.getItem('/admin token 2'));
      const token = await storedToken();
      await hall.api.call('stats', { token });

      await page.clock.fastForward('02:00');
      expect(await storedToken()).toBe(token);
      await page.clock.fastForward('02:00');
      await expect(admin.dialog).toContainText('Locked after 3 idle minutes.');
      await page.keyboard.press('Escape');
      await expect(() =>
        expect(hall.api.call('stats', { token })).rejects.toMatchObject({ status: 401 }),
      ).toPass();
      await admin.submit({ password: SUPER_PASSWORD });
      await expect(admin.dialog.getByLabel('Amount')).toHaveValue('12,345');
      await expect(admin.dialog).toContainText('Your balance here');
      return storedToken;
    });

  await test.step('an expiry keeps the form too, and the top-up can be reversed', async () => {
    await hall.api.call('logout', { token: await storedToken() });
    await admin.submit({ password: SUPER_PASSWORD });
    await expect(admin.dialog).toContainText('The sign-in has run out.');
    await admin.submit({ password: SUPER_PASSWORD });
    await admin.button('Add').click();
    await admin.button('Reverse').click();
    expect(await walletOf(hall)).toBe(32_305);
    await admin.submit({ note: 'Wrong hall', password: SUPER_PASSWORD });
    await expect(page.getByRole('region', { name: 'Reversal' })).toContainText('-12,345.00 Birr');
    expect(await walletOf(hall)).toBe(19_960);
  });

  await test.step('the reports open, and lead to a game', async () => {
    for (const panel of ['Recent Transactions', 'Last 200 Games', 'Profit', 'My Statement']) {
      await admin.go(panel);
      await admin.rows.first().waitFor();
      await expectAccessible(page);
    }
    await admin.go('Last 200 Games');
    await admin.row('Cartella 2').getByRole('link').first().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Game Details: game 1');
    await expect(page.getByRole('main')).toContainText(name);
    await expectAccessible(page);
  });
});

test('a reseller on a phone does the same from its own wallet, answers requests, and sees nothing else', async ({
  page,
  server,
}) => {
  const stranger = await server.newHall({ deployment: '2' });
  for (const deployment of DEPLOYMENTS) {
    const { api } = await server.signIn('super', SUPER_PASSWORD, deployment);
    const body = { username: 'almaz', password: PASSWORD, initialWallet: 25_000 };
    await api.call('register', { body: { ...body, role: 'reseller', prefixes: ['arsi-'] } });
  }
  const reseller = new NetworkPage(page, 'almaz', PASSWORD);
  await page.setViewportSize(PHONE);

  await test.step("a hall's sign-in is refused", async () => {
    await page.goto('/shashemene');
    await reseller.submit({ username: stranger.username, password: PASSWORD });
    await expect(page.getByRole('alert')).toContainText('Incorrect passcode or username.');
    await reseller.submit({ username: 'almaz' });
  });

  await test.step('a top-up is limited by its own wallet', async () => {
    await reseller.register('arsi-one', '2');
    await reseller.button('Top up: arsi-one (Cartella 2)').click();
    await reseller.fill({ amount: '25,001' });
    await expect(reseller.dialog).toContainText('Insufficient funds');
    await expect(reseller.button('Add')).toBeDisabled();
    await reseller.submit({ amount: '10000', password: PASSWORD });
    await expect(page.getByRole('region', { name: 'Top-up' })).toContainText('Fromalmaz');
  });

  const { hall, gameId, winningCard, winningCalls } =
    await test.step('its totals show without a share', async () => {
      const hall = await server.signIn('arsi-one', PASSWORD, '2');
      const { gameId, winningCard, winningCalls } = await startGame(hall);
      await page.getByRole('link', { name: 'Back to the halls' }).click();
      await reseller.button('Refresh').click();
      await expect(reseller.rows).toHaveText([/^arsi-oneCartella 29,960.00140.00/]);
      await expect(reseller.figure("Today's profit")).toContainText('40.00');
      await expect(reseller.figure('Balance, Cartella 1')).toContainText('25,000.00');
      await expect(reseller.figure('Balance, Cartella 2')).toContainText('15,000.00');
      await expect(page.getByText('% share')).toHaveCount(0);
      await expectAccessible(page);
      expect(await overflowOf(page, false)).toEqual([]);
      return { hall, gameId, winningCard, winningCalls };
    });

  await test.step('it refuses one request and grants another', async () => {
    await hall.api.call('requestVoid', {
      params: { gameId },
      body: { reason: '<i>Wrong</i> bet' },
    });
    await hall.api.call('requestCredit', { body: { amount: 10_000, paymentMethod: 'telebirr' } });
    await reseller.button('Refresh').click();
    await page.getByRole('link', { name: '2 things need attention' }).click();
    await expect(reseller.rows).toHaveCount(2);
    await expectAccessible(page);
    await reseller.row('Asks for credit').getByRole('button', { name: 'Refuse' }).click();
    await reseller.submit({ answer: 'No payment came' });
    await reseller.row('<i>Wrong</i> bet').getByRole('button', { name: 'Grant' }).click();
    await expect(reseller.dialog).toContainText(
      `Card ${winningCard} completes first, at call ${winningCalls}`,
    );
    await expectAccessible(page);
    await reseller.submit({ password: PASSWORD });
    await expect(page.getByText('Nothing needs attention.')).toBeVisible();
    expect(await walletOf(hall)).toBe(10_000);
    expect(await hall.api.call('requests', { query: {} })).toMatchObject([
      { status: 'refused', answer: 'No payment came' },
      { status: 'granted' },
    ]);
  });

  await test.step("another reseller's hall is not found", async () => {
    await moveTo(page, `/shashemene/2_${stranger.adminId}/show`);
    await expect(page.getByText('Admin not found')).toBeVisible();
  });

  await test.step('its password changes on both deployments', async () => {
    const newPassword = 'known-only-to-me';
    await reseller.button('Change my password').click();
    await reseller.submit({ newPassword, newPasswordAgain: newPassword, password: 'not-the-one' });
    await expect(page.locator('[name=password]')).toHaveAttribute('aria-invalid', 'true');
    await expectAccessible(page);
    await reseller.submit({ password: PASSWORD });
    await expect(reseller.dialog).toBeHidden();
    for (const deployment of DEPLOYMENTS) {
      await expect(server.signIn('almaz', PASSWORD, deployment)).rejects.toMatchObject({
        status: 401,
      });
      expect(await server.signIn('almaz', newPassword, deployment)).toMatchObject({
        role: 'reseller',
      });
    }
    await page.goto('/shashemene');
    await expect(reseller.figure('Balance, Cartella 1')).toContainText('25,000.00');
    await expect(reseller.figure('Balance, Cartella 2')).toContainText('14,960.00');
  });
});

test('a hall asks for credit and a void, reads the answers, and its statement still agrees', async ({
  page,
  server,
  hall,
  caller,
}) => {
  const { gameId } = await startGame(hall);
  const office = new NetworkPage(page);
  await caller.open(`/reports/games/1_${gameId}/show`);
  await office.button('Ask to void').click();
  await office.submit({ reason: 'Wrong bet' });
  await expect(office.dialog).toHaveCount(0);
  await office.go('Requests');
  await office.button('Ask for credit').click();
  await office.submit({ amount: '12,000 ብር', reference: ' TX9 ' });
  await expect(office.rows).toHaveText([/12,000.00telebirr TX9Waiting/, /40.00Wrong betWaiting/]);

  const { api } = await server.signIn('super', SUPER_PASSWORD, '1');
  for (const { _id: id } of await hall.api.call('requests', { query: {} })) {
    const granted = { password: SUPER_PASSWORD, answer: 'Agreed' };
    await api.call('grantRequest', { params: { id }, body: granted });
  }
  await office.button('Refresh').click();
  await expect(office.rows).toHaveText([/GrantedAgreedsuper/, /GrantedAgreedsuper/]);
  await expectAccessible(page);
  await office.go('Wallet Statement');
  await expect(office.figure('Closing balance')).toContainText('22,000.00');
  await expect(office.figure('Refunds')).toContainText('40.00');
  await expect(page.getByText(/commission agrees .* leaves out the 40.00/)).toBeVisible();
});

test('with one deployment down or slow the other stays usable, and totals and exports say so', async ({
  page,
  server,
}) => {
  const first = await server.newHall({ name: 'hawassa-lake' });
  await server.newHall({ name: 'hawassa-piazza', deployment: '2' });
  const outsider = await server.newHall();
  const admin = new NetworkPage(page);

  await test.step('signing in reaches one deployment, and later the other', async () => {
    await page.route(SECOND, (route) => route.abort());
    await page.goto('/hawassa');
    await admin.submit({ password: 'not the password' });
    await expect(page.getByRole('alert')).toHaveText(/^Cartella 1: Incorrect .* · Cartella 2: /);
    await admin.submit({ password: SUPER_PASSWORD });
    await expect(admin.rows).toHaveText([/^hawassa-lake/]);
    await expect(page.getByText('You are not signed in to Cartella 2')).toBeVisible();

    await page.unroute(SECOND);
    await admin.button('Sign in').click();
    await admin.submit({ password: SUPER_PASSWORD });
    await expect(admin.rows).toHaveText([/^hawassa-lake/, /^hawassa-piazza/]);
    await expect(admin.figure('Credit in halls')).toContainText('20,000.00');
  });

  await test.step('a slow deployment makes the totals partial', async () => {
    await page.route(SECOND, () => undefined);
    await admin.button('Refresh').click();
    await expect(
      page.getByText('No answer from Cartella 2: these rows and totals are partial.'),
    ).toBeVisible();
    await expect(admin.figure('Credit in halls (partial)')).toContainText('10,000.00');
    await expect(admin.figure('Balance, Cartella 2')).toContainText('No answer');
    await expectAccessible(page);
  });

  await test.step('an export names what it lacks', async () => {
    await page.route(SECOND, (route) => route.abort());
    const download = page.waitForEvent('download');
    expect(await readExport(page, 'Excel')).toMatchObject([{ Username: 'hawassa-lake' }]);
    expect((await download).suggestedFilename()).toContain('(partial, without Cartella 2)');
  });

  await test.step('a new name needs more than the host prefix', async () => {
    await admin.button('Register a hall').click();
    await expect(admin.dialog.getByLabel('Username')).toHaveValue('hawassa');
    await admin.submit({ password: PASSWORD });
    await expect(admin.dialog).toContainText('This is only the prefix.');
    await admin.submit({ username: 'adama' });
    await expect(admin.dialog).toContainText('The name must begin with one of: hawassa.');
    await page.keyboard.press('Escape');
  });

  await test.step('a top-up reaches the deployment that is up', async () => {
    await admin.button('Top up: hawassa-lake (Cartella 1)').click();
    await admin.submit({ amount: '10,000', password: SUPER_PASSWORD });
    await expect(page.getByRole('heading', { name: 'Receipt' })).toBeVisible();
    expect(await walletOf(first)).toBe(20_000);
  });

  await test.step('nothing of another hall shows', async () => {
    // Nothing of a hall without the host prefix shows here, even at its own address.
    await expect(page.getByRole('menuitem', { name: 'My Statement' })).toHaveCount(0);
    const { api } = await server.signIn('super', SUPER_PASSWORD);
    const filter = JSON.stringify({ adminId: outsider.adminId });
    const [{ _id: receiptId }] = await api.call('transactions', { query: { filter } });
    const { gameId } = await startGame(outsider);
    for (const record of [
      `1_${outsider.adminId}`,
      `transactions/1_${receiptId}`,
      `games/1_${gameId}`,
    ]) {
      await admin.go('Profit');
      await moveTo(page, `/hawassa/${record}/show`);
      await expect(page.getByText('Admin not found')).toBeVisible();
    }
  });
});

test('resellers, presets and settings reach both deployments, and a lockout is lifted', async ({
  page,
  server,
}) => {
  const hall = await server.newHall({ deployment: '2' });
  const signIn = (password) => server.signIn(hall.username, password, '2');
  await Promise.allSettled(Array.from({ length: 10 }, () => signIn('not the password')));
  const admin = new NetworkPage(page);

  await test.step('a lockout is met and lifted', async () => {
    await page.goto('/shashemene');
    await admin.submit({ username: hall.username, password: PASSWORD });
    await expect(page).toHaveURL('/blocked');

    await admin.signIn('/admin/lockouts');
    await admin.row(hall.username).waitFor();
    await expectAccessible(page);
    await admin.row(hall.username).getByRole('button', { name: 'Lift' }).click();
    await expect(admin.row(hall.username)).toHaveCount(0);
    await signIn(PASSWORD);
  });

  await test.step("a reseller's prefixes change on both deployments", async () => {
    await admin.go('Resellers');
    await admin.button('Register a reseller').click();
    await admin.submit({ username: 'kebede', password: PASSWORD, prefixes: 'Jimma-፣ bale-,' });
    await admin.closeHandOver('/shashemene');
    await expect(admin.row('kebede')).toHaveText([/jimma-/, /jimma-/]);
    await expectAccessible(page);
    await admin.button('More: kebede (Cartella 2)').click();
    await page.getByRole('menuitem', { name: 'Prefixes' }).click();
    await admin.dialog.getByLabel('Also on Cartella 1').waitFor();
    await admin.submit({ prefixes: 'bale- Gore-' });
    await expect(admin.row('gore-')).toHaveCount(2);
  });

  await test.step('a global preset is made, changed and deleted', async () => {
    await admin.go('Global Presets');
    await page.route(FIRST, (route) => route.abort());
    await admin.button('New preset').click();
    await admin.submit({ name: 'Genna', bonusValue: '50' });
    await expect(admin.dialog).toContainText(/Cartella 1: No answer came.*Cartella 2: Done/s);
    await page.unroute(FIRST);
    await expect(admin.row('Genna')).toHaveCount(2);
    await expectAccessible(page);
    await admin.button('Edit: Genna').first().click();
    await admin.dialog.getByLabel('Also on').uncheck();
    await admin.submit({ name: 'Timket' });
    await expect(admin.rows).toHaveText([/^Genna/, /^Timket/]);
    await admin.button('Delete: Genna').click();
    await admin.button('Delete').click();
    await expect(admin.rows).toHaveText([/^Timket/]);
    // Other tests' halls share this server, and would be offered it.
    await admin.button('Delete: Timket').click();
    await admin.button('Delete').click();
    await expect(admin.row('Timket')).toHaveCount(0);
  });

  await test.step('settings are checked and saved on both', async () => {
    await admin.go('Network Settings');
    await admin.button('Add a profile').click();
    await page.getByLabel('Confetti').last().selectOption('No');
    await page.getByLabel('Host name contains').last().fill('https://lake.test/');
    await admin.button('Save').click();
    await expect(page.getByText('Type only part of the host name')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Host name contains').last().fill(' lake.test');
    await admin.button('Save').click();
    await expect(page.getByText('Saved on both deployments')).toBeVisible();
    for (const deployment of DEPLOYMENTS) {
      const { api } = await server.signIn('super', SUPER_PASSWORD, deployment);
      const { shareRate, siteProfiles } = await api.call('networkSettings');
      expect([shareRate, siteProfiles.at(-1)]).toEqual([
        0.175,
        { match: 'lake.test', hasConfetti: false },
      ]);
    }
  });

  await test.step('the audit log can be searched by who acted', async () => {
    await hall.api.call('reportInspection', { body: { detectionMethod: 'F12' } });
    await hall.api.call('requestCredit', { body: { amount: 10_000, paymentMethod: 'cash' } });
    const bets = { cardPaletteNumbers: [1, 2], bettingAmount: [10, 40] };
    await hall.api.call('startGame', { body: { ...bets, gameType: 'multiplierBingo' } });
    for (const panel of ['Requests', 'Multiplier Bingo', 'Inspect Attempts', 'Audit Log']) {
      await admin.go(panel);
      await admin.row(hall.username).first().waitFor();
      await expectAccessible(page);
    }
    await expect(admin.row('Host prefix: hawassa · Share: 17.5% · Site profiles: 1')).toHaveCount(
      2,
    );
    await page.getByLabel('Search by who acted').fill(hall.username);
    await expect(admin.rows).toHaveText([/Amount: 10,000/]);
  });

  await test.step('the log fits a phone in Amharic', async () => {
    await admin.button('አማርኛ').click();
    await page.setViewportSize(PHONE);
    await expect(page.locator('h1')).toHaveText('የለውጥ መዝገብ');
    expect(await overflowOf(page, false)).toEqual([]);
    // Narrowing the screen must leave no invisible drawer over the page.
    await admin.button('ዛሬ').click();
    await expect(page).toHaveURL(/startDate=/);
  });
});

test('a new hall is given the public address, not that of the page', async ({ page }) => {
  const server = await new ServerProcess({ BINGO_PUBLIC_URL: 'https://halls.test' }).start();
  try {
    const admin = new NetworkPage(page);
    await admin.signIn(`${server.url}/admin`);
    await admin.button('Register a hall').click();
    await admin.submit({ username: 'far-away', password: PASSWORD });
    await expect(admin.dialog).toContainText('Signs in at https://halls.test/login');
  } finally {
    await server.dispose();
  }
});

test('a list keeps its filter, sort and page in the address, and a page beyond the role is refused', async ({
  page,
  server,
}) => {
  const { api } = await server.signIn('super', SUPER_PASSWORD);
  const hall = await server.newHall({ name: 'paged' });
  for (let change = 0; change < 26; change++)
    await hall.api.call('updateJackpot', {
      body: { jackpotEnabled: change % 2 === 0, jackpotContributionRate: 0.1 },
    });
  const admin = new NetworkPage(page);
  await admin.signIn('/admin/audit-log?actor=paged');
  await admin.button('Page 2').click();
  await expect(page.getByText('Showing 26–26 out of 26')).toBeVisible();
  await expect(page).toHaveURL('/admin/audit-log?actor=paged&order=DESC&page=2&sort=id');
  await admin.button('Date').click();
  await expect(page.getByRole('columnheader', { name: 'Date' })).toHaveAttribute(
    'aria-sort',
    'ascending',
  );
  await expect(admin.rows.first()).toContainText('Jackpot: yes');

  await api.call('register', {
    body: { username: 'limited', password: PASSWORD, role: 'reseller', prefixes: ['limited-'] },
  });
  await new NetworkPage(page, 'limited', PASSWORD).signIn('/shashemene/audit-log');
  await expect(page.getByText('This page is not open to this account')).toBeVisible();
  await expect(page.getByRole('menuitem', { name: 'Audit Log' })).toHaveCount(0);
});
