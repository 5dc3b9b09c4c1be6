import { fieldRefusal, type Refusal } from '../refusals';

/** For what a hall names itself: its patterns and its voices. */
export const MAX_NAME_LENGTH = 30;

/** A name as it is kept, without the spaces and invisible marks that typing and pasting leave. */
export function tidyName(typed: string): string {
  return typed
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
}

export function isSameName(a: string, b: string): boolean {
  const keyOf = (name: string): string => tidyName(name).normalize('NFKC').toLowerCase();
  return keyOf(a) === keyOf(b);
}

export function refuseName(
  typed: string,
  builtIn: readonly string[],
  taken: readonly string[],
): Refusal | undefined {
  const name = tidyName(typed);
  if (name === '') return fieldRefusal('name', 'required');
  if (Array.from(name).length > MAX_NAME_LENGTH) {
    return fieldRefusal('name', 'ownNameTooLong', MAX_NAME_LENGTH);
  }
  if (builtIn.some((each) => isSameName(each, name))) {
    return fieldRefusal('name', 'ownNameIsBuiltIn', name);
  }
  const twin = taken.find((each) => isSameName(each, name));
  return twin === undefined ? undefined : fieldRefusal('name', 'ownNameTaken', twin);
}
