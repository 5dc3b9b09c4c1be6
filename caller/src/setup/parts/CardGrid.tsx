import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import { Failure } from '../../ui/Failure';
import { useSetup } from '../setup';

function moveByArrow(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const grid = event.currentTarget;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const cells = Array.from(grid.querySelectorAll('button'));
  cells[cells.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

/** One stop for Tab; the arrow keys move within it. */
export function CardGrid(): JSX.Element {
  const { hall, selection } = useSetup();
  const deck = hall.deck.value.value;
  const [tabStop, setTabStop] = useState<number>();
  const chosen = new Set(selection.cards.value);

  if (!deck) {
    return (
      <div class="card-grid-absent">
        <Failure of={hall.deck} text={t().failures.deck} />
        {hall.deck.error.value === undefined && <p role="status">{t().print.loading}</p>}
      </div>
    );
  }
  return (
    <div class="card-grid" role="group" aria-label={t().setup.cards} onKeyDown={moveByArrow}>
      {deck.map(({ number }) => (
        <button
          key={number}
          type="button"
          tabIndex={number === (tabStop ?? deck[0]?.number) ? 0 : -1}
          aria-pressed={chosen.has(number)}
          onFocus={() => setTabStop(number)}
          onClick={() => selection.toggle(number)}
        >
          {number}
        </button>
      ))}
    </div>
  );
}
