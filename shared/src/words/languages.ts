export const LANGUAGES = ['en', 'am'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Reads a browser's tag, such as `am-ET`. A language that we lack gets English. */
export function languageOf(tag: string): Language {
  return LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';
}
