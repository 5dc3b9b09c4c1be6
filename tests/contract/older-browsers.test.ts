import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCES = ['shared/src', 'caller/src', 'backoffice/src'];

function filesWith(feature: RegExp, folders: string[]) {
  return folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, `${name}`)),
    )
    .filter((file) => /\.(tsx?|js|css|html)$/.test(file))
    .filter((file) => feature.test(readFileSync(join(ROOT, file), 'utf8')));
}

// The back office's build is left out: MUI uses the selector, with values to fall back on.
it('no style uses :has(), which Firefox 115 lacks', () => {
  expect(filesWith(/:has\(/, [...SOURCES, 'caller/dist'])).toEqual([]);
});

it('no regular expression looks behind, which throws in Safari before 16.4', () => {
  expect(filesWith(/\(\?<[=!]/, [...SOURCES, 'caller/dist', 'backoffice/dist'])).toEqual([]);
});
