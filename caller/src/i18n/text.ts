import { formatBirr, type Santim } from '@bingo-hall/shared/money';
import { isPatternName } from '@bingo-hall/shared/patterns';
import { loadChunk } from '../app/chunks';
import { toast } from '../ui/toasts';
import { catalogue, loadCatalogue } from './catalogue';
import type { Catalogue } from './english';
import { errorText, language } from './sign-in/text';

export { errorText, language, refusalText } from './sign-in/text';

// Until the other language has come, or if it cannot, the screen stays in the one that it has.
language.subscribe(() => {
  loadChunk('language', loadCatalogue).catch((error: unknown) => toast('error', errorText(error)));
});

/** The catalogue of the chosen language. A component that calls it follows every change. */
export function t(): Catalogue {
  if (!catalogue.value) throw new Error('A screen was shown before its catalogue had loaded');
  return catalogue.value;
}

export function birrText(amount: Santim): string {
  return `${formatBirr(amount)} ${t().birr}`;
}

export function patternText(name: string): string {
  return isPatternName(name) ? t().patterns[name] : name;
}
