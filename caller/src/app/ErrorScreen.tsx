import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { t } from '../i18n/text';

export function ErrorScreen({ reason }: { reason: string }): JSX.Element {
  return (
    <main class="centred-page">
      <h1>{t().failures.unexpected}</h1>
      <p role="alert">{reason}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t().failures.reload}
        </button>
        <button type="button" onClick={() => location.assign(PATHS.caller.setup)}>
          {t().setup.title}
        </button>
      </div>
    </main>
  );
}
