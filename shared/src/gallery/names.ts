import { isSameName } from '../names';
import { AMHARIC_GALLERY, ENGLISH_GALLERY } from '../words';

/** A hall offers a gallery pattern under its name in one of these languages. */
export const GALLERY_NAMES = { en: ENGLISH_GALLERY, am: AMHARIC_GALLERY };
export const GALLERY_LANGUAGES = ['en', 'am'] as const;

/** A hall's own pattern keeps its name, so the gallery's is then told apart as `Kite (2)`. */
export function unusedName(name: string, taken: readonly string[]): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? name : `${name} (${count})`;
    if (!taken.some((each) => isSameName(each, candidate))) return candidate;
  }
}
