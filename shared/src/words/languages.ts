/** The back office's languages, which every screen has. */
export const LANGUAGES = ['en', 'am'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The languages of the cashier's screens, the television and the phone. */
export const SCREEN_LANGUAGES = [...LANGUAGES, 'om', 'ti'] as const;
export type ScreenLanguage = (typeof SCREEN_LANGUAGES)[number];

function matching<Code extends string>(codes: readonly Code[], tag: string): Code | 'en' {
  return codes.find((code) => code === tag.split('-')[0]) ?? 'en';
}

/** Reads a browser's tag, such as `am-ET`. A language that the back office lacks gets English. */
export function languageOf(tag: string): Language {
  return matching(LANGUAGES, tag);
}

export function screenLanguageOf(tag: string): ScreenLanguage {
  return matching(SCREEN_LANGUAGES, tag);
}
