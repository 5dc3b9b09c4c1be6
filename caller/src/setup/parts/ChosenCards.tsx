import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useSetup } from '../setup';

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
  const { selection } = useSetup();
  const latestFirst = [...selection.cards.value].reverse();
  return (
    <div class="chosen-cards">
      {latestFirst.length === 0 && <p class="label">{t().setup.noCards}</p>}
      {latestFirst.map((card) => (
        <ChosenCard key={card} card={card} />
      ))}
    </div>
  );
}
