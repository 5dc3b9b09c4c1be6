import { deckToJson, deckToTable } from '@bingo-hall/shared/decks';
import type { Card } from '@bingo-hall/shared/cards';
import { PATHS } from '@bingo-hall/shared/sites';
import * as csv from '../../backoffice/src/exports/csv';
import * as xlsx from '../../backoffice/src/exports/xlsx';
import { CallerPage } from '../support/caller-page';
import { giveDeck, importFile, largestDeck, openDeckSettings } from '../support/decks';
import { freshPage, median, slowDown, type Figure, type Rig } from './bench';

const IMPORTS = 5;
const STARTS = 31;
const CLICKS = 30;

const FILES: Record<string, (deck: Card[]) => Promise<Blob>> = {
  JSON: async (deck) => new Blob([deckToJson(deck)]),
  CSV: (deck) => csv.toFile(deckToTable(deck)),
  '.xlsx': (deck) => xlsx.toFile(deckToTable(deck)),
};

/** From the next such event to the end of the first frame in which `condition` holds. */
const timeNext = (
  event: string,
  condition: string,
) => `void (window.tookMs = new Promise((resolve) => {
  addEventListener('${event}', ({ timeStamp, target }) => {
    requestAnimationFrame(function look() {
      if (${condition}) setTimeout(() => resolve(performance.now() - timeStamp));
      else requestAnimationFrame(look);
    });
  }, { once: true, capture: true });
}))`;

async function newCaller(rig: Rig): Promise<CallerPage> {
  return new CallerPage(await freshPage(rig), await rig.server.newHall());
}

/** From choosing the file to its preview, plus from Save to the saved deck. */
async function timeImport(rig: Rig, file: Blob): Promise<number> {
  const caller = await newCaller(rig);
  const { page } = caller;
  const hasPreview = `document.querySelector('section[aria-label^=Preview]')`;
  await openDeckSettings(caller);
  await page.getByRole('button', { name: 'Import cards' }).waitFor();
  await page.evaluate(timeNext('change', hasPreview));
  await importFile(page, Buffer.from(await file.arrayBuffer()));
  const reading = await page.evaluate<number>('tookMs');
  await page.evaluate(timeNext('click', `!${hasPreview}`));
  await page.getByRole('button', { name: 'Save the deck' }).click();
  const saving = await page.evaluate<number>('tookMs');
  await page.close();
  return reading + saving;
}

export async function deckImport(rig: Rig): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [format, write] of Object.entries(FILES)) {
    const timeOf = async (count: number) => {
      const file = await write(largestDeck().slice(0, count));
      const times = [];
      while (times.length < IMPORTS) times.push(await timeImport(rig, file));
      return median(times);
    };
    figures.push({
      name: `Import and save 1,000 cards from ${format}, median of ${IMPORTS}`,
      unit: 'ms',
      value: await timeOf(1000),
      limit: 1000,
      baseline: { name: '10 cards', value: await timeOf(10) },
    });
  }
  return figures;
}

export async function largeStart(rig: Rig): Promise<Figure[]> {
  const deck = largestDeck();
  const sides = [];
  for (const cards of [deck.slice(0, 100), deck]) {
    const hall = await rig.server.newHall({ wallet: 1_000_000 });
    await giveDeck(new CallerPage(undefined, hall), cards);
    sides.push({ hall, cardPaletteNumbers: cards.map(({ number }) => number), times: [] });
  }
  // In turns, so that both sizes meet the same machine.
  for (let round = 0; round < STARTS; round++) {
    for (const { hall, cardPaletteNumbers, times } of sides) {
      const began = performance.now();
      await hall.api.call('startGame', { body: { bettingAmount: 10, cardPaletteNumbers } });
      times.push(performance.now() - began);
    }
  }
  const [small, large] = sides.map(({ times }) => median(times));
  return [
    {
      name: `Start with 1,000 cards in play, median of ${STARTS}`,
      unit: 'ms',
      value: large,
      limit: 10 * small,
      baseline: { name: '100 cards', value: small },
    },
  ];
}

const IS_PRESSED = `target.ariaPressed === 'true'`;
const IS_COUNTED = `document.querySelector('.summary dd').textContent !== window.countBefore`;

async function timeClicks(rig: Rig, path: string, deck: Card[], until: string): Promise<number> {
  const caller = await newCaller(rig);
  const { page } = caller;
  await giveDeck(caller, deck);
  await caller.open(path);
  await caller.sell(`${deck[deck.length / 2].number}-${deck.at(-1).number}`);
  await page.waitForLoadState('networkidle');
  await slowDown(page);
  const times = [];
  for (let card = 0; card < CLICKS; card++) {
    const box = await page.locator('.card-grid button').nth(card).boundingBox();
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    await page.mouse.move(x, y);
    await page.waitForTimeout(300);
    await page.evaluate(`window.countBefore = document.querySelector('.summary dd').textContent`);
    await page.evaluate(timeNext('click', until));
    await page.mouse.click(x, y);
    times.push(await page.evaluate<number>('tookMs'));
  }
  await page.close();
  return median(times);
}

export async function gridClick(rig: Rig): Promise<Figure[]> {
  const deck = largestDeck();
  const { setup, multiplierSetup } = PATHS.caller;
  const figure = async (name: string, path: string, until: string, limit?: number) => ({
    name,
    unit: 'ms',
    value: await timeClicks(rig, path, deck, until),
    limit,
    baseline: { name: '100 cards', value: await timeClicks(rig, path, deck.slice(0, 100), until) },
  });
  const terms = `1,000 cards, half sold, 4x slower CPU, median of ${CLICKS}`;
  return [
    await figure(`Click to paint on a grid of ${terms}`, setup, IS_PRESSED, 50),
    await figure('The same in multiplier setup', multiplierSetup, IS_PRESSED, 50),
    await figure('There, until the totals and the bets follow', multiplierSetup, IS_COUNTED),
  ];
}
