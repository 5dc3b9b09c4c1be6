import { useComputed, useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { deckCardNumbers } from '../../sale/sold-cards';
import { Failure } from '../../ui/Failure';
import { inGroups } from '../../ui/in-groups';
import { useSetup } from '../setup';
import './card-grid.css';

/** The deck sizes that fit a layout's grid. Any other deck gets a grid that scrolls. */
const FITTED = { fewestCards: 60, mostCards: 100, digits: 3 };
/** Fills whole rows of 5, 10, 15 or 20. */
const BLOCK_SIZE = 60;
const RUN_SIZE = 20;

function moveByArrow(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const grid = event.currentTarget;
  const cell = event.target as HTMLButtonElement;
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

interface CardRunProps {
  readonly cards: readonly number[];
  readonly tabStop: ReadonlySignal<number | undefined>;
}

/** A click draws one run again. A component for each card would make the first paint slow. */
function CardRun({ cards, tabStop }: CardRunProps): JSX.Element {
  const { chosen } = useSetup().selection;
  const sold = useComputed(() => cards.map((card) => (chosen.value.has(card) ? 1 : 0)).join(''));
  const ownStop = useComputed(() => cards.find((card) => card === tabStop.value));
  return (
    <>
      {cards.map((card, place) => (
        <button
          key={card}
          type="button"
          value={card}
          tabIndex={card === ownStop.value ? 0 : -1}
          aria-pressed={sold.value[place] === '1'}
        >
          {card}
        </button>
      ))}
    </>
  );
}

function withCard(use: (card: number) => void): (event: Event) => void {
  return ({ target }) => target instanceof HTMLButtonElement && use(Number(target.value));
}

/** Focusing a clicked card is slow, and would let a stray Enter unsell it. A focused text box is blurred too. */
function keepFocusOff(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** One stop for Tab; the arrow keys move within it. */
export function CardGrid(): JSX.Element {
  const { hall, selection } = useSetup();
  const numbers = deckCardNumbers.value;
  const focused = useSignal(0);
  const tabStop = useComputed(() =>
    hall.deckNumbers.value.has(focused.value) ? focused.value : deckCardNumbers.value[0],
  );

  if (numbers.length === 0 || hall.deck.error.value !== undefined) {
    return (
      <div class="card-grid-absent">
        <Failure of={hall.deck} text={t().loadFailures.deck} />
        {hall.deck.error.value === undefined && <p role="status">{t().setup.loadingCards}</p>}
      </div>
    );
  }
  const digits = String(numbers.at(-1)).length;
  const isFitted =
    numbers.length >= FITTED.fewestCards &&
    numbers.length <= FITTED.mostCards &&
    digits <= FITTED.digits;
  const runs = inGroups(numbers, RUN_SIZE).map((cards) => (
    <CardRun key={cards.join()} cards={cards} tabStop={tabStop} />
  ));
  return (
    <div
      class={isFitted ? 'card-grid' : 'card-grid scrolls'}
      style={isFitted ? undefined : { '--digits': digits }}
      role="group"
      aria-label={t().setup.cards}
      onClick={withCard((card) => {
        focused.value = card;
        selection.toggle(card);
      })}
      onMouseDown={keepFocusOff}
      onFocusIn={withCard((card) => (focused.value = card))}
      onKeyDown={moveByArrow}
    >
      {isFitted
        ? runs
        : inGroups(runs, BLOCK_SIZE / RUN_SIZE).map((block, place) => (
            <div key={place} class="card-block">
              {block}
            </div>
          ))}
    </div>
  );
}
