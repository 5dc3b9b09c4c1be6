import { numbersIn, type NumberRuns } from '@bingo-hall/shared/room';
import type { JSX } from 'preact';
import { displayText } from '../i18n/sections/display';
import { t } from '../i18n/text';
import { inGroups } from '../ui/in-groups';
import { useTurn } from './use-turn';

/** More than this cannot be read from the back of a room, so a larger deck has pages. */
const mostOnAPage = (digits: number): number => (digits <= 4 ? 200 : 100);
/** Rows of these lengths let a player find a number by counting. */
const columnsFor = (count: number): number => (count <= 100 ? 10 : count <= 150 ? 15 : 20);
/** A small deck is laid out with this many rows, rather than in giant tiles. */
const FEWEST_ROWS = 5;

interface DeckGridProps {
  /** Without them, only the sold cards are laid out. */
  readonly deckNumbers: NumberRuns | undefined;
  readonly cards: readonly number[];
}

/** Every card keeps its place, so a player knows where to look. */
export function DeckGrid({ deckNumbers, cards }: DeckGridProps): JSX.Element {
  const deck = deckNumbers ? numbersIn(deckNumbers) : [...cards].sort((a, b) => a - b);
  const digits = String(deck.at(-1) ?? 10).length;
  const pages = inGroups(deck, mostOnAPage(digits));
  const sold = new Set(cards);
  const latest = cards.at(-1);
  const soldPages = pages.flatMap((page, place) =>
    page.some((card) => sold.has(card)) ? place : [],
  );
  const latestPage = pages.findIndex((page) => page.includes(latest ?? 0));
  // A card that has just been sold brings up its page. Then the pages with sold cards take turns.
  const turn = useTurn(soldPages.length > 1, latest);
  const page = soldPages[(soldPages.indexOf(latestPage) + turn) % soldPages.length] ?? 0;

  const places = pages[0]?.length ?? 0;
  const columns = columnsFor(places);
  const rows = Math.max(Math.ceil(places / columns), FEWEST_ROWS);
  return (
    <div class="sold-cards">
      <ol
        aria-label={t().setup.cards}
        style={{ '--columns': columns, '--rows': rows, '--digits': Math.max(digits, 2) }}
      >
        {pages[page]?.map((card) => (
          <li
            key={card}
            class={card === latest ? 'sold latest' : sold.has(card) ? 'sold' : ''}
            aria-hidden={!sold.has(card)}
          >
            {card}
          </li>
        ))}
      </ol>
      {pages.length > 1 && <small>{displayText().page(page + 1, pages.length)}</small>}
    </div>
  );
}
