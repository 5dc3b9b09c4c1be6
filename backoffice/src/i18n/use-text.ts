import { languageOf, type Language } from '@bingo-hall/shared/words';
import { useI18nProvider } from 'react-admin';

export type Translated<Catalogue> = Readonly<Record<Language, Catalogue>>;

/** A feature's texts. The English gives the type, so a missing translation fails the type check. */
export function translated<Catalogue>(
  en: Catalogue,
  am: NoInfer<Catalogue>,
): Translated<Catalogue> {
  return { en, am };
}

export function useLanguage(): Language {
  return languageOf(useI18nProvider().getLocale());
}

export function useText<Catalogue>(text: Translated<Catalogue>): Catalogue {
  return text[useLanguage()];
}
