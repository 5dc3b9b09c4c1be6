import { effect } from '@preact/signals';
import { errorText } from '../i18n/error-text';
import { language } from '../i18n/languages';
import { shownLanguage, showLanguage } from '../i18n/loading';
import { signInText } from '../i18n/sections/sign-in';
import { loadChunk } from '../ui/chunks';
import { toast } from '../ui/toasts';

/** Until another language has loaded, or if it cannot, the screen stays in the one that it has. */
export function followLanguage(): void {
  effect(() => {
    document.documentElement.lang = shownLanguage.value;
    document.title = signInText().productName;
  });
  // The first screen loads its own words.
  let last = language.peek();
  language.subscribe((chosen) => {
    if (chosen === last) return;
    last = chosen;
    loadChunk('language', showLanguage).catch((error: unknown) => toast('error', errorText(error)));
  });
}
