import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { slowScripts } from '../support/chromium';
import type { ServerProcess } from '../support/server-process';

export interface Rig {
  readonly browser: Browser;
  readonly server: ServerProcess;
  readonly barePageUrl: string;
}

export interface Figure {
  readonly name: string;
  readonly unit: string;
  readonly value: number;
  /** The most that the value may be. */
  readonly limit?: number;
  /** The least that it may be. */
  readonly floor?: number;
  readonly baseline: { readonly name: string; readonly value: number };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function p99(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
}

/** A page with an empty cache and store. */
export async function freshPage({ browser, server }: Rig): Promise<Page> {
  return browser.newPage({
    baseURL: server.url,
    viewport: { width: 1366, height: 768 },
    bypassCSP: true,
  });
}

export async function slowDown(page: Page, { hasSlowNetwork = false } = {}): Promise<void> {
  await slowScripts(page, 4);
  if (!hasSlowNetwork) return;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 400,
    downloadThroughput: 50_000,
    uploadThroughput: 50_000,
  });
}

/** The scripts that the page has fetched so far, as they came over the wire, and those inside it. */
export async function scriptKilobytes(page: Page): Promise<number> {
  const fetched = await page.evaluate<number>(`performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0)`);
  const inline = await page.locator('script[type=module]:not([src])').allTextContents();
  return inline.reduce((bytes, script) => bytes + gzipSync(script).length, fetched) / 1000;
}

/** Over plain http a browser asks only for gzip, the larger encoding. `locanl` is a themed site. */
export function gzipOnlyUrl({ server }: Rig): string {
  return server.url.replace('127.0.0.1', 'locanl.test');
}

export async function timed(action: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

/** A process's resident memory. */
export async function megabytesOf({ pid }: { pid?: number }): Promise<number> {
  return Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;
}

/** The processor time that some processes have used, in all their threads. It needs Linux. */
export function processorMsOf(pids: readonly number[]): number {
  const files = pids.map((pid) => `/proc/${pid}/stat`).filter((file) => existsSync(file));
  const ticks = files.flatMap((file) =>
    readFileSync(file, 'utf8').replace(/.*\) /, '').split(' ').slice(11, 13),
  );
  return ticks.reduce((ms, each) => ms + Number(each) * 10, 0);
}
