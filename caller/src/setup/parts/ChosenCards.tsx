import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useSetup } from '../setup';

export function ChosenCards(): JSX.Element {
  const { selection } = useSetup();
  const latestFirst = [...selection.cards.value].reverse();
  return (
    <div class="chosen-cards">
      {latestFirst.length === 0 && <p class="label">{t().setup.noCards}</p>}
      {latestFirst.map((card) => (
        <button
          key={card}
          type="button"
          aria-label={t().setup.remove(card)}
          onClick={() => selection.toggle(card)}
        >
          {card}
        </button>
      ))}
    </div>
  );
}
