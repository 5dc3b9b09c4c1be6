import { readFileSync } from 'node:fs';
import { cardsUpTo } from '../support/caller-page';
import { chooseLanguage } from '../support/choose-language';
import { overflowOf, seriousAccessibilityFaults } from '../support/page-checks';
import { expect, test } from './fixtures';

test('a player draws the game again on a phone, and sees through a changed proof', async ({
  page,
  server,
}) => {
  const hall = await server.newHall({ deployment: '2', name: 'second-proof' });
  const { seedHash } = await hall.api.call('commitment');
  const clientSeed = '<b>ቢንጎ</b>';
  const game = await hall.api.call('startGame', {
    body: { gameType: 'house', bettingAmount: 10, cardPaletteNumbers: cardsUpTo(5), clientSeed },
  });
  const params = { gameId: game.gameId };
  const site = server.url.replace('127.0.0.1', 'phone.test');
  await page.setViewportSize({ width: 360, height: 740 });

  await test.step('there is no proof of an unknown or open game', async () => {
    await page.goto(`${site}/proof?game=${game.gameId}`);
    await expect(page.getByRole('alert')).toContainText('no such game');
    await page.goto(`${site}/proof?game=${game.gameId}&deployment=2`);
    await expect(page.getByRole('alert')).toContainText('once the game has ended');
  });

  await test.step("an ended game is drawn again, without the caller's scripts", async () => {
    await hall.api.call('endGame', { params, body: {} });
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('alert')).toContainText('The draw checks out');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    const fetched = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
    expect(fetched.join().match(/js\/(common|setup|live)/g)).toEqual(['js/common']);
    expect((await page.locator('.whole-commitment').textContent()).replaceAll(' ', '')).toBe(
      seedHash,
    );
    await expect(page.getByText(clientSeed)).toBeVisible();
    await expect(page.locator('.replay-balls li')).toHaveText(game.calledNumbers);
  });

  await test.step('any card can be replayed', async () => {
    const standing = page.locator('.standing');
    await expect(standing).toContainText(`Completed at call ${game.winningCalls},`);
    await page.getByRole('button', { name: 'One call back' }).click();
    await expect(standing).toContainText('1 cell missing');
    await page.getByLabel('Card number').fill(` 0${game.houseCards[0]}`);
    await page.getByRole('button', { name: /where it completes/ }).click();
    await expect(standing).toContainText('House card · Completed');
    expect(await seriousAccessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Card number').fill('101');
    await expect(page.getByText('Card 101 was not in this game.')).toBeVisible();
    expect(await overflowOf(page, false)).toEqual([]);
  });

  let proof;
  await test.step('the proof can be saved', async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Save the proof' }).click();
    proof = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(proof).toEqual(await hall.api.call('proof', { params }));
  });

  await test.step('a changed proof fails, in either language', async () => {
    const calledNumbers = game.calledNumbers.with(6, game.calledNumbers[7]);
    await page.route('**/game/*/proof', (route) =>
      route.fulfill({ json: { ...proof, calledNumbers } }),
    );
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(
      `Call 7 is given as "${calledNumbers[6]}", but the draw gives ${game.calledNumbers[6]}.`,
    );
    await expect(page.locator('.proof-checks .failed')).toContainText('All 75 balls');
    await expect(page.locator('.replay')).toBeHidden();
    await chooseLanguage(page, 'am');
    await expect(page.getByRole('alert')).toContainText('ይህ ማስረጃ ትክክል አይደለም');
    expect(await overflowOf(page, false)).toEqual([]);
  });
});

test('setup offers a code that a phone can follow, or says how to get one', async ({
  page,
  server,
  caller,
}) => {
  const { gameId } = await caller.hall.api.call('startGame', {
    body: { bettingAmount: 10, cardPaletteNumbers: cardsUpTo(3) },
  });
  const ended = { id: gameId, number: 1, deployment: '1', hallKey: `1/${caller.hall.adminId}` };
  const lastEndedGame = JSON.stringify(ended);
  const button = page.getByRole('button', { name: "Check the last game's draw" });
  const openCode = () => button.click();

  const anotherHalls = JSON.stringify({ ...ended, hallKey: '1/another' });
  await caller.open('/dashboard', { lastEndedGame: anotherHalls });
  await page.locator('.commitment').waitFor();
  await expect(button).toBeHidden();

  await caller.open('/dashboard', { lastEndedGame });
  await openCode();
  await expect(caller.dialog).toContainText('--lan');
  await expect(caller.dialog).toContainText('End has not reached the server yet');
  await expect(page.locator('.proof-code')).toBeHidden();

  await caller.hall.api.call('endGame', { params: { gameId }, body: {} });
  const site = server.url.replace('127.0.0.1', 'hall.test');
  await caller.open(`${site}/dashboard`, { lastEndedGame });
  await openCode();
  const url = `${site}/proof?game=${gameId}&deployment=1`;
  await expect(page.getByRole('img', { name: url })).toBeVisible();
  expect(await seriousAccessibilityFaults(page)).toEqual([]);

  // The laptop has joined another Wi-Fi since the page was loaded.
  await page.keyboard.press('Escape');
  const current = { currentTime: new Date().toISOString(), publicUrl: 'http://moved.test:4000' };
  await page.route('**/current', (route) => route.fulfill({ json: current }));
  await openCode();
  await expect(page.getByRole('img', { name: url.replace(site, current.publicUrl) })).toBeVisible();

  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText('The draw checks out');
});
