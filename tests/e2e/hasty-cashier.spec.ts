import { expect, test } from './fixtures';

test.use({ reducedMotion: 'no-preference' });

test('digits and second clicks land on nothing that the cashier did not aim at', async ({
  page,
  caller,
}) => {
  await caller.open('/abazh');

  await test.step('digits go to the card box from a dropdown or a dialog', async () => {
    await caller.sell('1');
    const [bet, speed] = [page.getByLabel('Bet on card 1'), page.getByLabel('Call Speed')];
    await bet.selectOption('50');
    await bet.focus();
    await page.keyboard.type('75\n');
    await speed.focus();
    await page.keyboard.type('5\n?');
    await caller.dialog.waitFor();
    await page.keyboard.type('6\n');
    await expect(page.locator('.bet-list li b')).toHaveText([/6/, /5/, /75/, /1/]);
    expect([await bet.inputValue(), await speed.inputValue()]).toEqual(['50', '3000']);
  });

  let end;
  await test.step('End asks about a card that is typed and not checked', async () => {
    const game = await caller.create();
    await page.goBack();
    await caller.postCalls(game, 75);
    await caller.resume(game);
    await caller.check(1);
    await page.keyboard.type('5');
    end = caller.dialog.getByRole('button', { name: 'End', exact: true });
    await end.click();
    await expect(caller.dialog).toContainText('Card 5 has not been checked');
    await page.keyboard.press('Enter');
    await expect(caller.dialog).toContainText('Card 5 Winner!');
    await caller.dialog.getByText('Card 5').click();
  });

  await test.step('the second click on End sells no card', async () => {
    // With the page's clock stopped, the second click is in time however slowly setup comes.
    await page.evaluate(`Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })`);
    const { x, y, width, height } = await end.boundingBox();
    const clickThere = () => page.mouse.click(x + width / 2, y + height / 2);
    await clickThere();
    await expect(page).toHaveURL('/abazh');
    await page.locator('.card-grid').waitFor();
    // Wherever the layout puts its cards, one of them is now under the pointer.
    const card = page.locator('.card-grid [value="9"]');
    await card.evaluate(({ style }) => void Object.assign(style, { position: 'fixed', inset: 0 }));
    await clickThere();
    await page.keyboard.type('2\n');
    await expect(page.locator('.card-grid [aria-pressed=true]')).toHaveText(['2']);
    expect((await caller.lastGame()).winnerCards).toEqual([1, 5]);
  });
});
