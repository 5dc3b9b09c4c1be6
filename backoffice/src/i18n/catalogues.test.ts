import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { amharic } from './amharic';
import { english } from './english';

function flatten(node, path = []) {
  if (typeof node === 'string') return [[path.join('.'), node]];
  return Object.entries(node).flatMap(([name, child]) => flatten(child, [...path, name]));
}

const texts = new Map(flatten(english));
const placeholders = (text) => [...new Set(text.match(/%\{\w+\}/g))].sort();

test('a translation has the placeholders of its English', () => {
  for (const [key, text] of flatten(amharic))
    expect(placeholders(text), key).toEqual(placeholders(texts.get(key)));
});

// The type checker sees a key in `t(...)`, but react-admin's inputs take any text as a label.
test('every key that the source names is in the catalogue', () => {
  const root = new URL('..', import.meta.url);
  const source = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('.test.'))
    .map((file) => readFileSync(new URL(file, root), 'utf8'))
    .join('');
  const key = new RegExp(`['"](?:${Object.keys(english).join('|')})\\.[\\w.-]+(?=['"])`, 'g');
  const named = source.match(key).map((quoted) => quoted.slice(1));
  expect(named.length).toBeGreaterThan(400);
  expect(named.filter((each) => !texts.has(each))).toEqual([]);
});
