import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import '../support/ensure-chromium';
import { ServerProcess } from '../support/server-process';
import { serveBarePage } from './bare-page';
import type { Figure } from './bench';
import { deckImport, gridClick, largeStart } from './decks';
import { fromCache } from './from-cache';
import { hallTable } from './hall-table';
import { load } from './load';
import { memory } from './memory';
import { postgresNeighbour, sqliteNeighbour } from './neighbour';
import { postgresLoad, sqliteLoad } from './network-load';
import { officeLoad } from './office-load';
import { outage } from './outage';
import { reports } from './reports';
import { roomPhone, roomViewers } from './room';
import { startRate } from './start-rate';
import { statement } from './statement';
import { timing } from './timing';
import { traffic } from './traffic';
import { verdict } from './verdict';

const BENCHMARKS = {
  ...{ load, fromCache, verdict, timing, memory, outage },
  ...{ deckImport, largeStart, gridClick },
  ...{ officeLoad, reports, statement, hallTable },
  ...{ traffic, startRate, sqliteLoad, postgresLoad },
  ...{ roomViewers, roomPhone },
  ...{ sqliteNeighbour, postgresNeighbour },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown)
  throw new Error(
    `There is no benchmark ${unknown}. Choose from: ${Object.keys(BENCHMARKS).join(', ')}`,
  );

function report({ name, unit, value, limit, floor, baseline }: Figure): void {
  const shown = (amount: number) =>
    `${amount.toFixed(amount < 10 ? 2 : amount < 100 ? 1 : 0)} ${unit}`;
  const isMissed = !(value <= (limit ?? Infinity) && value >= (floor ?? -Infinity));
  const bound = floor === undefined ? limit && Number(limit.toFixed(1)) : `at least ${floor}`;
  const target = bound === undefined ? '' : `${bound} ${unit}${isMissed ? ', MISSED' : ''}`;
  console.log(
    `| ${name} | ${shown(value)} | ${target} | ${baseline.name}: ${shown(baseline.value)} |`,
  );
  if (isMissed) process.exitCode = 1;
}

const server = await new ServerProcess().start();
const barePage = await serveBarePage();
const browser = await chromium.launch(launchOptions());
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}\n`,
  );
  console.log('| Measure | Result | Limit | Baseline |\n| --- | --- | --- | --- |');
  for (const name of names) {
    (await BENCHMARKS[name]({ browser, server, barePageUrl: barePage.url })).forEach(report);
  }
} finally {
  await browser.close();
  barePage.close();
  await server.dispose();
}
