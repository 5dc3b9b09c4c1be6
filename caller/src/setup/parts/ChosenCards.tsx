import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useSetup } from '../setup';

/** Each sale moves every token, which is slow with many more. The grid shows them all. */
const MOST_SHOWN = 100;

/** A component of its own, so that it is not drawn again when another card is sold. */
function ChosenCard({ card }: { readonly card: number }): JSX.Element {
  const { selection } = useSetup();
  return (
    <button
      type="button"
      aria-label={t().setup.remove(card)}
      onClick={() => selection.toggle(card)}
    >
      {card}
    </button>
  );
}

export function ChosenCards(): JSX.Element {
  const latestFirst = [...useSetup().shownOrder.value.cards].reverse();
  return (
    <div class="chosen-cards">
      {latestFirst.length === 0 && <p class="label">{t().setup.noCards}</p>}
      {latestFirst.slice(0, MOST_SHOWN).map((card) => (
        <ChosenCard key={card} card={card} />
      ))}
      {latestFirst.length > MOST_SHOWN && <b>+{latestFirst.length - MOST_SHOWN}</b>}
    </div>
  );
}
