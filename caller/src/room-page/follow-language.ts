import { effect } from '@preact/signals';
import { language } from '../i18n/languages';
import { shownLanguage, showLanguage } from '../i18n/loading';
import { plainText, readStored } from '../storage/stored';
import type { Watching } from './watch-room';

const WAIT_FOR_HALL_MS = 3000;
const RELOAD_MS = 5000;

function firstNews({ view, refusal }: Watching): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, WAIT_FOR_HALL_MS);
    effect(() => {
      if (view.value ?? refusal.value) resolve(undefined);
    });
  });
}

/** Resolves once the page has words. A new visitor waits to hear the hall's language, and fetches no other. */
export async function followLanguage(watching: Watching | undefined): Promise<void> {
  if (watching && !readStored('language', plainText)) await firstNews(watching);
  // Some browsers never fetch a script again once it has failed.
  await showLanguage().catch(
    () => new Promise(() => setTimeout(() => location.reload(), RELOAD_MS)),
  );
  // If another language cannot be fetched, the page stays in the one that it has.
  language.subscribe(() => void showLanguage().catch(() => undefined));
  shownLanguage.subscribe((code) => (document.documentElement.lang = code));
}
