import { PATHS } from '@bingo-hall/shared/sites';
import { ShieldBan } from 'lucide-preact';
import type { JSX } from 'preact';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { onDemandText } from '../i18n/sections/on-demand';
import { t } from '../i18n/text';

export function Blocked(): JSX.Element {
  return (
    <main class="centred-page blocked">
      <ShieldBan aria-hidden />
      <h1>{onDemandText().blocked.title}</h1>
      <p>{onDemandText().blocked.text}</p>
      <div class="row">
        <a class="button" href={PATHS.caller.signIn}>
          {t().back}
        </a>
        <LanguageSwitch />
      </div>
    </main>
  );
}
