import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { errorText } from '../i18n/error-text';
import { signInText } from '../i18n/sections/sign-in';
import { OfflineError } from '../ui/chunks';

export function ErrorScreen({ error }: { error: unknown }): JSX.Element {
  const { failures, newGame } = signInText();
  return (
    <main class="centred-page">
      <h1>{error instanceof OfflineError ? failures.noConnection : failures.unexpected}</h1>
      <p role="alert">{errorText(error)}</p>
      <div class="row">
        <button type="button" onClick={() => location.reload()}>
          {failures.reload}
        </button>
        {/* The router follows a link, which needs no network. */}
        <a class="button primary" href={PATHS.caller.setup}>
          {newGame}
        </a>
      </div>
    </main>
  );
}
