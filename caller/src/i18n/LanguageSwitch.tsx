import type { JSX } from 'preact';
import { LanguageMenu } from './LanguageMenu';
import { signInText } from './sections/sign-in';

/** The menu on the caller's pages. A phone gives it words of its own. */
export function LanguageSwitch(): JSX.Element {
  return <LanguageMenu text={signInText().languageMenu} />;
}
