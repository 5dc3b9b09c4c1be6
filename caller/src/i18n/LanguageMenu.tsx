import { SCREEN_LANGUAGES, screenLanguageOf, type ScreenLanguage } from '@bingo-hall/shared/words';
import type { JSX } from 'preact';
import './language-menu.css';
import { language, type Catalogue } from './languages';

/** Each language's own name, whole and short. They are here so that the menu fetches no catalogue. */
const NAMES: Record<ScreenLanguage, [whole: string, short: string]> = {
  en: ['English', 'EN'],
  am: ['አማርኛ', 'አማ'],
  om: ['Afaan Oromoo', 'OM'],
  ti: ['ትግርኛ', 'ትግ'],
};

function optionOf(code: ScreenLanguage): JSX.Element {
  return (
    <option key={code} value={code} lang={code}>
      {NAMES[code][0]}
    </option>
  );
}

/** The browser's own list lies unseen over a short label, which takes little of a toolbar. */
export function LanguageMenu({ text }: { text: Catalogue['signIn']['languageMenu'] }): JSX.Element {
  return (
    <span class="language">
      <svg viewBox="0 0 24 24" aria-hidden>
        <circle cx="12" cy="12" r="10" />
        <path d="M2 12h20M12 2c-6 6-6 14 0 20c6-6 6-14 0-20" />
      </svg>
      <span aria-hidden>{NAMES[language.value][1]}</span>
      <select
        aria-label={text.label}
        value={language.value}
        onChange={({ currentTarget }) => {
          language.value = screenLanguageOf(currentTarget.value);
          // Otherwise Space would open the list again, and not pause the game.
          currentTarget.blur();
        }}
      >
        {optionOf('en')}
        <optgroup label={text.machineMade}>
          {SCREEN_LANGUAGES.filter((code) => code !== 'en').map(optionOf)}
        </optgroup>
      </select>
    </span>
  );
}
