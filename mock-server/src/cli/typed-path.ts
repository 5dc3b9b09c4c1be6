import { resolve } from 'node:path';

/** `npm run cli` moves to the checkout's root, but a path is meant from where it was typed. */
export function typedPath(path: string): string {
  const { INIT_CWD = '', npm_lifecycle_event: script, npm_package_name: name } = process.env;
  return resolve(script === 'cli' && name === 'bingo-hall' ? INIT_CWD : '', path);
}
