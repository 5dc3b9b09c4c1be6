import { LANGUAGES } from '@bingo-hall/shared/words';
import type { JSX } from 'preact';
import { language } from './languages';
import { signInText } from './sections/sign-in';

export function LanguageSwitch(): JSX.Element {
  const next = LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length] ?? 'en';
  return (
    <button
      type="button"
      class="quiet language"
      lang={next}
      onClick={() => (language.value = next)}
    >
      {signInText(next).languageName}
    </button>
  );
}
