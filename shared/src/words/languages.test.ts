import { expect, it } from 'vitest';
import { languageOf } from './languages';

it.each([
  ['am', 'am'],
  ['am-ET', 'am'],
  ['en-GB', 'en'],
  ['ami', 'en'],
  ['', 'en'],
])('reads the tag %j as %s', (tag, language) => expect(languageOf(tag)).toBe(language));
