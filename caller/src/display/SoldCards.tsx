import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { displayText } from '../i18n/sections/display';
import { t } from '../i18n/text';

/** More than this cannot be read from the back of a room, so they take turns. */
const CARDS_ON_A_PAGE = 150;
const PAGE_MS = 5000;
/** A small sale is laid out as one of this size, rather than in giant tiles. */
const FEWEST_PLACES = 20;
/** The width of the grid over its height. */
const GRID_SHAPE = 1.7;

function usePage(pageCount: number): number {
  const [turn, setTurn] = useState(0);
  const isTurning = pageCount > 1;
  useEffect(() => {
    if (!isTurning) return undefined;
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [isTurning]);
  return turn % pageCount;
}

export function SoldCards({ cards }: { cards: readonly number[] }): JSX.Element {
  const pageCount = Math.max(1, Math.ceil(cards.length / CARDS_ON_A_PAGE));
  const page = usePage(pageCount);
  const perPage = Math.ceil(cards.length / pageCount);
  const shown = [...cards].sort((a, b) => a - b).slice(page * perPage, (page + 1) * perPage);

  const digits = String(Math.max(10, ...cards)).length;
  const places = Math.max(perPage, FEWEST_PLACES);
  const tileShape = (digits + 1) / 2.2;
  const columns = Math.round(Math.sqrt((places * GRID_SHAPE) / tileShape));
  const rows = Math.ceil(places / columns);

  return (
    <>
      <h1>
        {displayText().sold} <b>{cards.length}</b>
        {pageCount > 1 && <small>{displayText().page(page + 1, pageCount)}</small>}
      </h1>
      <div class="sold-cards">
        {cards.length === 0 && <p>{displayText().noneSold}</p>}
        <ol
          aria-label={t().setup.cards}
          style={{ '--columns': columns, '--rows': rows, '--digits': digits }}
        >
          {shown.map((card) => (
            <li key={card} class={card === cards.at(-1) ? 'latest' : ''}>
              {card}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
