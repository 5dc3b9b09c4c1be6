import { NetworkPage } from '../support/network-page';
import { moveTo, openOffice, passGate, play } from '../support/office-page';
import { toneFile } from '../support/own-voice';
import { SUPER_PASSWORD } from '../support/server-process';
import { expect, test } from './fixtures';

const PHONE = { width: 360, height: 740 };
const A4_LESS_MARGINS = { width: 718, height: 1047 };

test("a stale page's switch does what it shows, and a double click presses one button", async ({
  page,
  hall,
  caller,
}) => {
  const [office, token] = [new NetworkPage(page), await caller.gateToken('bonuses')];
  const body = { bonusType: 'fixed', bonusValue: 5, presetCategory: 'daily' } as const;
  const { id } = await hall.api.call('createPreset', { token, body: { ...body, name: 'Genna' } });
  await hall.api.call('createPreset', { token, body: { ...body, name: 'Timket' } });
  await openOffice(page, hall, '/reports/bonuses?tab=presets');
  await passGate(page);

  const toggle = page.getByRole('switch', { name: 'Genna' });
  await expect(toggle).not.toBeChecked();
  await hall.api.call('togglePreset', { token, params: { id } });
  await toggle.click();
  await expect(toggle).toBeChecked();

  // The second click of a double click comes after the dialog has gone, and lands on a switch.
  await office.button('Delete: Genna').click();
  await office.button('Delete').click();
  await expect(office.rows).toHaveText([/^Timket/]);
  await page.getByRole('switch').hover();
  const writes = [];
  page.on('request', (request) => request.method() === 'PUT' && writes.push(request.url()));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await office.go('Dashboard');
  expect(writes).toEqual([]);
});

test('work is not dropped without a word', async ({ page, hall, caller }) => {
  const office = new NetworkPage(page);
  const question = page.getByRole('dialog', { name: 'Leave without finishing?' });
  await play(hall);
  await openOffice(page, hall, '/reports/wallet');
  await expect(page.getByText('The commission agrees')).toBeVisible();

  await test.step('no verdict is given while a figure is loading', async () => {
    // One of the two figures comes before the other.
    await play(hall);
    await page.route('**/daily-totals*', () => undefined);
    await office.button('Refresh').click();
    await expect(office.figure('Commission')).toContainText('80.00');
    await expect(page.getByText(/daily profit table/)).toHaveCount(0);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  await test.step('a refused date stops an export', async () => {
    await page.getByRole('textbox', { name: 'To' }).fill('31/01/2018');
    await expect(office.button('Export CSV')).toBeDisabled();
    await office.button('Today').click();
    await expect(office.button('Export CSV')).toBeEnabled();
  });

  await test.step('Back asks before it drops what was typed', async () => {
    await office.go('Requests');
    await page.setViewportSize(PHONE);
    await office.button('Ask for credit').click();
    await office.fill({ amount: '12,000' });
    await page.evaluate(() => history.back());
    await expect(question).toContainText('What you entered is not saved');
    await office.button('Stay').click();
    await expect(page.getByLabel('Amount')).toHaveValue('12,000');
    await expect(page).toHaveURL('/reports/requests');
    await page.evaluate(() => history.back());
    await office.button('Leave').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wallet Statement');
  });

  await test.step('leaving asks before it stops an upload', async () => {
    const token = await caller.gateToken('settings');
    await hall.api.call('createVoice', { token, body: { name: 'Abebe' } });
    await moveTo(page, '/reports/settings?tab=voices');
    await passGate(page);
    await page.route('**/clips/*', () => undefined);
    const file = { name: 'B1.wav', mimeType: 'audio/wav', buffer: toneFile(0.2) };
    await page.locator('input[multiple]').setInputFiles(file);
    await expect(page.getByText('Uploading: 0 of 1')).toBeVisible();
    await page.getByRole('tab', { name: 'Cards' }).click();
    await expect(question).toContainText('Leaving stops the upload.');
  });
});

test('a long answer, large text and a printed record are not cut off', async ({
  page,
  hall,
  server,
}) => {
  const cutOff = () =>
    page
      .locator('main :is(.MuiTableContainer-root, .MuiCard-root)')
      .evaluateAll((boxes) =>
        boxes
          .filter(
            (box) =>
              box.scrollWidth > box.clientWidth || box.getBoundingClientRect().right > innerWidth,
          )
          .map((box) => box.ariaLabel),
      );
  const { gameId } = await play(hall, {}, 1);
  const { id } = await hall.api.call('requestVoid', {
    params: { gameId },
    body: { reason: 'Why' },
  });
  const { api } = await server.signIn('super', SUPER_PASSWORD);
  await api.call('refuseRequest', { params: { id }, body: { answer: 'No'.repeat(100) } });

  await page.setViewportSize(PHONE);
  await openOffice(page, hall, '/reports/requests');
  await page.getByText('NoNo').waitFor();
  expect(await cutOff()).toEqual([]);

  await moveTo(page, `/reports/games/1_${gameId}/show`);
  await page.getByRole('table', { name: 'Claims' }).waitFor();
  expect(await cutOff()).toEqual([]);
  await page.setViewportSize(A4_LESS_MARGINS);
  await page.emulateMedia({ media: 'print' });
  expect(await cutOff()).toEqual([]);

  await page.emulateMedia({ media: 'screen' });
  await page.setViewportSize(PHONE);
  await moveTo(page, '/reports');
  await page.getByRole('group', { name: 'Till cash' }).waitFor();
  await page.evaluate(() => (document.documentElement.style.fontSize = '250%'));
  expect(await cutOff()).toEqual([]);
});
