import type { Language } from '@bingo-hall/shared/words';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import raEnglish from 'ra-language-english';
import { mergeTranslations, type I18nProvider, type TranslationMessages } from 'react-admin';
import { countText } from '../numbers';
import { catalogueOf } from './languages';

/** A text whose `count` decides between singular and plural has both, parted by `||||`. */
export function i18nProviderFor(language: Language): I18nProvider {
  const messages = mergeTranslations(raEnglish, catalogueOf(language)) as TranslationMessages;
  const polyglot = polyglotI18nProvider(() => messages, language, [], {
    onMissingKey: (key: string) => key,
  });
  return {
    ...polyglot,
    translate(key, args: { count?: unknown; _?: string } = {}) {
      // react-admin translates labels and notices again. A user's words in them must not change.
      if (!/^\w+\.\S+$/.test(key)) return key;
      const { count } = args;
      const plural = typeof count === 'number' && { smart_count: count, count: countText(count) };
      return polyglot.translate(key, { ...args, ...plural });
    },
  };
}
