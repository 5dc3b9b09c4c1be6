import { languageOf, type ScreenLanguage } from '@bingo-hall/shared/words';
import { language } from '../i18n/languages';
import type { Languages } from './messages';

export function languagesToSend(): Languages {
  return { language: languageOf(language.value), screenLanguage: language.value };
}

export function languageIn(message: Languages): ScreenLanguage {
  return message.screenLanguage ?? message.language;
}
