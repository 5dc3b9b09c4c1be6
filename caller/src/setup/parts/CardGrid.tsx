import { useComputed, useSignal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { Failure } from '../../ui/Failure';
import { useSetup } from '../setup';
import { useMembership } from './use-membership';
import './card-grid.css';

/** What the layouts' own grids are drawn for. */
const FITTED = { fewestCards: 60, mostCards: 100, digits: 3 };
/** Fills whole rows of 5, 10, 15 or 20. */
const BLOCK_SIZE = 60;

function moveByArrow(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const [grid, cell] = [event.currentTarget, event.target as HTMLButtonElement];
  const columns = getComputedStyle(cell.parentElement ?? grid).gridTemplateColumns.split(
    ' ',
  ).length;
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
  cells[cells.indexOf(cell) + step]?.focus();
}

interface CardButtonProps {
  readonly card: number;
  readonly isChosen: ReadonlySignal<boolean>;
  readonly isTabStop: ReadonlySignal<boolean>;
  readonly focused: Signal<number | undefined>;
}

/** Watches its own state, so that a click redraws one button and not a thousand. */
function CardButton({ card, isChosen, isTabStop, focused }: CardButtonProps): JSX.Element {
  const { selection } = useSetup();
  return (
    <button
      type="button"
      tabIndex={isTabStop.value ? 0 : -1}
      aria-pressed={isChosen.value}
      onFocus={() => (focused.value = card)}
      onClick={() => selection.toggle(card)}
    >
      {card}
    </button>
  );
}

function inBlocks(buttons: JSX.Element[]): JSX.Element[] {
  return Array.from({ length: Math.ceil(buttons.length / BLOCK_SIZE) }, (_, block) => (
    <div key={block} class="card-block">
      {buttons.slice(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE)}
    </div>
  ));
}

/** One stop for Tab; the arrow keys move within it. */
export function CardGrid(): JSX.Element {
  const { hall, selection } = useSetup();
  const deck = hall.deck.value.value;
  const focused = useSignal<number>();
  const tabStop = useComputed(() =>
    hall.deckNumbers.value.has(focused.value ?? 0)
      ? focused.value
      : hall.deck.value.value?.[0]?.number,
  );
  const isChosen = useMembership(selection.chosen);
  const isTabStop = useMembership(useComputed(() => new Set([tabStop.value])));

  if (!deck) {
    return (
      <div class="card-grid-absent">
        <Failure of={hall.deck} text={t().failures.deck} />
        {hall.deck.error.value === undefined && <p role="status">{t().print.loading}</p>}
      </div>
    );
  }
  const digits = String(deck.at(-1)?.number).length;
  const isFitted =
    deck.length >= FITTED.fewestCards && deck.length <= FITTED.mostCards && digits <= FITTED.digits;
  const buttons = deck.map(({ number }) => (
    <CardButton
      key={number}
      card={number}
      isChosen={isChosen(number)}
      isTabStop={isTabStop(number)}
      focused={focused}
    />
  ));
  return (
    <div
      class={isFitted ? 'card-grid' : 'card-grid scrolls'}
      style={{ '--digits': digits }}
      role="group"
      aria-label={t().setup.cards}
      onKeyDown={moveByArrow}
    >
      {isFitted ? buttons : inBlocks(buttons)}
    </div>
  );
}
