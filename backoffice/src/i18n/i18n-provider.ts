import { languageOf, type Language } from '@bingo-hall/shared/words';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import english from 'ra-language-english';
import type { I18nProvider, TranslationMessages } from 'react-admin';
import { COMMON } from './common';

const { ra } = english;

const inOurWords: TranslationMessages = {
  ra: { ...ra, validation: { ...ra.validation, required: COMMON.en.refusals.required() } },
};

/** react-admin has no Amharic pack. These are the words of its parts that this app shows. */
const amharic: TranslationMessages = {
  ra: {
    ...ra,
    action: {
      ...ra.action,
      back: 'ተመለስ',
      cancel: 'ተው',
      close: 'ዝጋ',
      close_menu: 'ማውጫውን ዝጋ',
      confirm: 'አረጋግጥ',
      open_menu: 'ማውጫውን ክፈት',
      refresh: 'አድስ',
      save: 'አስቀምጥ',
      toggle_theme: 'ብሩህ ወይም ጨለማ ገጽታ',
    },
    page: { ...ra.page, error: 'ስህተት ተፈጥሯል', loading: 'በመጫን ላይ', not_found: 'አልተገኘም' },
    input: { ...ra.input, password: { toggle_visible: 'ደብቅ', toggle_hidden: 'አሳይ' } },
    message: {
      ...ra.message,
      error: 'ስህተት ስለተፈጠረ ጥያቄው አልተጠናቀቀም።',
      invalid_form: 'ቅጹ ስህተት አለበት። እባክዎ ያስተካክሉ።',
      loading: 'እባክዎ ይጠብቁ',
      not_found: 'አድራሻው የተሳሳተ ነው።',
    },
    navigation: { ...ra.navigation, skip_nav: 'ወደ ይዘቱ እለፍ' },
    notification: { ...ra.notification, logged_out: 'የገቡበት ጊዜ አልፏል። እንደገና ይግቡ።' },
    validation: { ...ra.validation, required: COMMON.am.refusals.required() },
  },
};

/** The caller's choice, which both apps keep under the same key. */
export function storedLanguage(): Language {
  return languageOf(localStorage.getItem('language') ?? navigator.language);
}

export function storeLanguage(language: Language): void {
  localStorage.setItem('language', language);
}

/** Our own texts reach react-admin already translated, and must come out as they went in. */
function providerOf(language: Language, messages: TranslationMessages): I18nProvider {
  const provider = polyglotI18nProvider(() => messages, language, []);
  return {
    ...provider,
    translate: (key: string, options?: { _?: string }) =>
      /^(ra|resources)\.\S+$/.test(key) ? provider.translate(key, options) : key,
  };
}

export const I18N_PROVIDERS: Record<Language, I18nProvider> = {
  en: providerOf('en', inOurWords),
  am: providerOf('am', amharic),
};
