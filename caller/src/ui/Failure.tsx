import type { JSX } from 'preact';
import { errorText, t } from '../i18n/text';
import type { Remote } from '../session/remote';

/** Says that something could not be fetched, why, and offers another try. */
export function Failure({ of, text }: { of: Remote<unknown>; text?: string }): JSX.Element | null {
  if (of.error.value === undefined) return null;
  return (
    <p class="problem row" role="alert">
      {text} {errorText(of.error.value)}
      <button type="button" onClick={() => void of.load()}>
        {t().retry}
      </button>
    </p>
  );
}
