import { PATHS } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { signInText } from '../i18n/sign-in/text';

export function ErrorScreen({ reason }: { reason: string }): JSX.Element {
  return (
    <main class="centred-page">
      <h1>{signInText().failures.unexpected}</h1>
      <p role="alert">{reason}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {signInText().failures.reload}
        </button>
        <button type="button" onClick={() => location.assign(PATHS.caller.setup)}>
          {signInText().newGame}
        </button>
      </div>
    </main>
  );
}
