import { Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { birrText, refusalText, t } from '../../i18n/text';
import { JACKPOT_KIND } from '../../sale/kinds';
import { Failure } from '../../ui/Failure';
import { IconButton } from '../../ui/IconButton';
import { useSetup } from '../setup';

export function JackpotPanel(): JSX.Element | null {
  const { hall, jackpotOrder, shownOrder, refusalOf, quoteOf, isStarting, start, dialog } =
    useSetup();
  const jackpot = hall.jackpot.value.value;
  const text = t().jackpot;
  if (!jackpot)
    return hall.isOffline.value ? null : <Failure of={hall.jackpot} text={text.loadFailed} />;

  const shown = { ...shownOrder.value, kind: JACKPOT_KIND };
  const refusal = refusalOf(shown);
  const isOffered = jackpot.isEnabled && refusal?.code !== 'kindNotAllowed';
  const canPlay = !refusal && !isStarting.value;
  const quote = canPlay ? quoteOf(shown) : undefined;
  return (
    <section class={`jackpot ${jackpot.isEnabled ? 'is-on' : ''}`} aria-label={t().kinds.jackpot}>
      <p>
        <span class="label">
          {t().kinds.jackpot} · {jackpot.isEnabled ? `${jackpot.rate / 100}%` : text.off}
        </span>
        {jackpot.isEnabled && <b>{birrText(jackpot.pool)}</b>}
      </p>
      {isOffered && (
        <button type="button" disabled={!canPlay} onClick={() => void start(jackpotOrder)}>
          {text.play}
          {quote && <small>{birrText(quote.prize)}</small>}
        </button>
      )}
      <IconButton
        icon={Settings}
        label={text.settings}
        onClick={() => (dialog.value = 'jackpot')}
      />
      {isOffered && refusal && <small class="label">{refusalText(refusal)}</small>}
    </section>
  );
}
