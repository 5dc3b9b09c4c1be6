import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished } from 'vitest';

/** Puts `standIn` in front of one of Node's file functions, for the product too, until the test ends. */
export function intercept(name: string, standIn: (real, ...args) => unknown) {
  const real = fs[name];
  const put = (work) => {
    fs[name] = work;
    syncBuiltinESMExports();
  };
  put((...args) => standIn(real, ...args));
  onTestFinished(() => put(real));
}

export const failure = (code: string) => Object.assign(new Error(`${code}: refused`), { code });
