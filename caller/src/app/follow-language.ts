import { effect } from '@preact/signals';
import { errorText } from '../i18n/error-text';
import { language } from '../i18n/languages';
import { gameText, loadGameText } from '../i18n/sections/game';
import { signInText } from '../i18n/sections/sign-in';
import { loadChunk } from '../ui/chunks';
import { toast } from '../ui/toasts';

/** Until another language has loaded, or if it cannot, the screen stays in the one that it has. */
export function followLanguage(): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = signInText().productName;
    if (!gameText.value || gameText.value.language === language.value) return;
    loadChunk('language', loadGameText).catch((error: unknown) => toast('error', errorText(error)));
  });
}
