import { readFileSync } from 'node:fs';
import { TILL_REFUSALS } from '@bingo-hall/shared/refusals';
import { SCREEN_LANGUAGES } from '@bingo-hall/shared/words';
import { describe, expect, test } from 'vitest';
import * as english from './catalogues/en';

/** The English till has no refusals of its own, since the server's are English. */
const ENGLISH = phrasesOf({ ...english, till: { ...english.till, refusals: TILL_REFUSALS } });
/** Sections that are addressed to the players, and exist only in Amharic. */
const AMHARIC_ONLY = /^\.(mobileNotice|promotions)\./;
/** Names of keys, settings, commands and the like, which no language translates. */
const UNTRANSLATED =
  /Afaan Oromoo|BINGO_PUBLIC_URL|bingo-hall verify|--lan|Wi-Fi|https?|Enter|Space|API|URL|PIN|IP|MB/g;
const ARGUMENTS = [101, 202, 303, 404];

function phrasesOf(words, path = '') {
  if (typeof words !== 'object') return new Map([[path, words]]);
  return new Map(
    Object.entries(words).flatMap(([key, inner]) => [...phrasesOf(inner, `${path}.${key}`)]),
  );
}

/** With every argument, and then with fewer and fewer, which reaches the optional wordings. */
function textsOf(phrase, count) {
  if (typeof phrase === 'string') return [phrase];
  return Array.from({ length: count + 1 }, (_, dropped) =>
    phrase(...ARGUMENTS.map((value, place) => (place < count - dropped ? value : 0))),
  );
}

const argumentsIn = (text) => ARGUMENTS.filter((value) => text.includes(value));
const latinWordsIn = (text) =>
  text
    .replace(UNTRANSLATED, '')
    .toLowerCase()
    .match(/[a-z’]{3,}/g) ?? [];

describe.each(SCREEN_LANGUAGES.filter((code) => code !== 'en'))('%s', async (code) => {
  const phrases = phrasesOf({ ...(await import(`./catalogues/${code}.ts`)) });
  const pairs = () =>
    [...ENGLISH].flatMap(([path, source]) => {
      const texts = textsOf(phrases.get(path), source.length);
      return textsOf(source, source.length).map((was, way) => ({ path, was, text: texts[way] }));
    });

  test('has the keys of the English', () => {
    const paths = [...phrases.keys()].filter((path) => !AMHARIC_ONLY.test(path));
    expect(paths.sort()).toEqual([...ENGLISH.keys()].sort());
  });

  test('shows the arguments that the English shows', () => {
    const differing = pairs().filter(
      ({ was, text }) => !text.trim() || argumentsIn(text).join() !== argumentsIn(was).join(),
    );
    expect(differing).toEqual([]);
  });

  test('leaves no word in English', () => {
    const left = pairs().filter(({ was, text }) =>
      latinWordsIn(text).some((word) => latinWordsIn(was).includes(word)),
    );
    expect(left).toEqual([]);
  });

  test('says at its head that it is machine-made', () => {
    const [head] = readFileSync(new URL(`catalogues/${code}.ts`, import.meta.url), 'utf8').split(
      '\n',
    );
    expect(head).toContain('machine-made, and no native speaker has reviewed it');
  });
});
