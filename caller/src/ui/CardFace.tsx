import { FREE, LETTERS, SIDE, type Ball, type Card } from '@bingo-hall/shared/cards';
import type { Line } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { site } from '../platform/site';
import './card-face.css';

interface CardFaceProps {
  readonly card: Card;
  /** The balls called so far, to be marked. */
  readonly called?: readonly Ball[];
  /** The line to point out: the one completed, or the nearest. */
  readonly line?: Line;
}

export function CardFace({ card, called, line }: CardFaceProps): JSX.Element {
  const classOf = (ball: Ball, cell: number): string =>
    [
      ball === FREE && 'free',
      called && (ball === FREE || called.includes(ball)) && 'marked',
      line?.cells.includes(cell) && 'on-line',
      ball === called?.at(-1) && 'latest',
    ]
      .filter(Boolean)
      .join(' ');

  return (
    <table class={`card-face ${site.cardColours}`} aria-label={t().card(card.number)}>
      <thead>
        <tr>
          {LETTERS.map((letter) => (
            <th key={letter} data-letter={letter}>
              {letter}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LETTERS.map((_, row) => (
          <tr key={row}>
            {card.face.slice(row * SIDE, (row + 1) * SIDE).map((ball, column) => (
              <td key={column} class={classOf(ball, row * SIDE + column)}>
                <span>{ball === FREE ? t().free : ball}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
