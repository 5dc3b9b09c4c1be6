import { formatBirr, type Santim } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import type { Language } from '@bingo-hall/shared/words';
import { amharic } from './amharic';
import { english, type Catalogue } from './english';
import { language } from './sign-in/text';

export { errorText, language, refusalText } from './sign-in/text';

const CATALOGUES: Record<Language, Catalogue> = { en: english, am: amharic };

/** The catalogue of the chosen language. A component that calls it follows every change. */
export function t(): Catalogue {
  return CATALOGUES[language.value];
}

export function birrText(amount: Santim): string {
  return `${formatBirr(amount)} ${t().birr}`;
}

export function patternText(name: string): string {
  return isPatternName(name) ? t().patterns[name] : name;
}
