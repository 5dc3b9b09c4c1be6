import { parseCardList } from '@bingo-hall/shared/cards';
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { t } from '../i18n/text';
import { toast } from '../ui/toasts';
import { deckCardNumbers, draftCards, lastGameCards, savedCards } from './sold-cards';

/** The cards sold for the coming game. */
export interface Selection {
  /** In the order they were chosen. */
  readonly cards: ReadonlySignal<readonly number[]>;
  readonly chosen: ReadonlySignal<ReadonlySet<number>>;
  readonly typed: Signal<string>;
  readonly toggle: (card: number) => void;
  /** Gives false when a card in it was sold already, or part of it cannot be read and is kept. */
  readonly addTyped: () => boolean;
  readonly clear: () => void;
  readonly restore: () => void;
  readonly repeatLastGame: () => void;
}

/** Told of single cards only: a restored selection comes back as it was saved. */
export interface SelectionListener {
  readonly onAdded: (cards: readonly number[]) => void;
  readonly onRemoved: (cards: readonly number[]) => void;
}

const MOST_NAMED = 20;

function namesOf(cards: readonly number[]): string {
  return cards.slice(0, MOST_NAMED).join(', ') + (cards.length > MOST_NAMED ? '…' : '');
}

/** The owner may take a card out of the deck after it was sold. */
export function setDeckCardNumbers(numbers: readonly number[]): void {
  const before = deckCardNumbers.peek();
  if (numbers.join() === before.join()) return;
  deckCardNumbers.value = numbers;
  const lost = draftCards.peek().filter((card) => before.includes(card) && !numbers.includes(card));
  if (lost.length > 0 && numbers.length > 0)
    toast('error', t().setup.entryFaults.notInDeck(namesOf(lost)));
}

export function createSelection(
  deckNumbers: ReadonlySignal<ReadonlySet<number>>,
  listener?: SelectionListener,
): Selection {
  const typed = signal('');
  const cards = computed(() => draftCards.value.filter((card) => deckNumbers.value.has(card)));
  const chosen = computed(() => new Set(cards.value));

  function choose(sold: readonly number[]): void {
    draftCards.value = sold;
    if (sold.length > 0) savedCards.value = sold;
  }

  function add(wanted: readonly number[]): void {
    const added = wanted.filter((card) => !chosen.value.has(card));
    batch(() => {
      choose([...cards.value, ...added]);
      listener?.onAdded(added);
    });
  }

  /** The sale that this replaces stays saved, so that Restore can undo a key pressed by mistake. */
  function bringBack(earlier: readonly number[]): void {
    if (earlier.length === 0) toast('error', t().setup.nothingSaved);
    else if (cards.value.length === 0) choose(earlier);
    else draftCards.value = earlier;
  }

  return {
    cards,
    chosen,
    typed,
    clear: () => choose([]),
    restore: () => bringBack(savedCards.value),
    repeatLastGame: () => bringBack(lastGameCards.value),
    toggle(card) {
      if (!chosen.value.has(card)) {
        add([card]);
        return;
      }
      choose(cards.value.filter((each) => each !== card));
      listener?.onRemoved([card]);
    },
    addTyped() {
      const list = parseCardList(typed.value, deckNumbers.value);
      if ('fault' in list) {
        toast('error', t().setup.entryFaults[list.fault](list.part));
        return false;
      }
      const repeated = list.cards.filter((card) => chosen.value.has(card));
      if (repeated.length > 0) toast('error', t().setup.alreadySold(namesOf(repeated)));
      add(list.cards);
      typed.value = '';
      return repeated.length === 0;
    },
  };
}
