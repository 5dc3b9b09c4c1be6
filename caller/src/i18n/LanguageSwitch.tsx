import { SCREEN_LANGUAGES, screenLanguageOf, type ScreenLanguage } from '@bingo-hall/shared/words';
import type { JSX } from 'preact';
import './language-switch.css';
import { language } from './languages';
import { languageMenuText } from './sections/language-menu';

function optionOf(code: ScreenLanguage): JSX.Element {
  return (
    <option key={code} value={code} lang={code}>
      {languageMenuText(code).name}
    </option>
  );
}

/** The browser's own list lies unseen over a short label, which takes little of a toolbar. */
export function LanguageSwitch(): JSX.Element {
  const { short, label, machineMade } = languageMenuText(language.value);
  return (
    <span class="language">
      <svg viewBox="0 0 24 24" aria-hidden>
        <circle cx="12" cy="12" r="10" />
        <path d="M2 12h20M12 2c-6 6-6 14 0 20c6-6 6-14 0-20" />
      </svg>
      <span aria-hidden>{short}</span>
      <select
        aria-label={label}
        value={language.value}
        onChange={({ currentTarget }) => {
          language.value = screenLanguageOf(currentTarget.value);
          // Otherwise Space would open the list again, and not pause the game.
          currentTarget.blur();
        }}
      >
        {optionOf('en')}
        <optgroup label={machineMade}>
          {SCREEN_LANGUAGES.filter((code) => code !== 'en').map(optionOf)}
        </optgroup>
      </select>
    </span>
  );
}
