import { LANGUAGES } from '@bingo-hall/shared/words';
import type { JSX } from 'preact';
import { language, SIGN_IN_CATALOGUES } from './sign-in/text';

export function LanguageSwitch(): JSX.Element {
  const next = LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length] ?? 'en';
  return (
    <button
      type="button"
      class="quiet language"
      lang={next}
      onClick={() => (language.value = next)}
    >
      {SIGN_IN_CATALOGUES[next].languageName}
    </button>
  );
}
