import { cardFromWire, FREE, LETTERS, SIDE, type WireCard } from '@bingo-hall/shared/cards';
import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';

// Marks differ in weight and outline as well as colour, so that they survive a black and white print.
const Face = styled('table')(({ theme }) => ({
  width: '100%',
  maxWidth: 260,
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  textAlign: 'center',
  caption: { fontWeight: 600, paddingBottom: 4 },
  'th, td': { height: '2em', border: `1px solid ${theme.palette.divider}` },
  th: { backgroundColor: theme.palette.primary.main, color: theme.palette.primary.contrastText },
  '.free': { fontSize: '0.7em' },
  '.called': {
    fontWeight: 800,
    backgroundColor: theme.palette.action.focus,
    textDecoration: 'underline',
  },
  '.on-line': { outline: '3px solid', outlineOffset: -4, color: theme.palette.success.main },
}));

interface CardFaceProps {
  readonly card: WireCard;
  readonly caption: string;
  readonly called?: readonly number[];
  readonly lineCells?: readonly number[];
}

export function CardFace({
  card,
  caption,
  called = [],
  lineCells = [],
}: CardFaceProps): ReactElement {
  const { free } = useText(TEXT);
  const { face } = cardFromWire(card);
  const classOf = (ball: number, cell: number): string =>
    [
      ball === FREE && 'free',
      called.includes(ball) && 'called',
      lineCells.includes(cell) && 'on-line',
    ]
      .filter(Boolean)
      .join(' ');

  return (
    <Face>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {LETTERS.map((letter) => (
            <th key={letter}>{letter}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LETTERS.map((_, row) => (
          <tr key={row}>
            {face.slice(row * SIDE, (row + 1) * SIDE).map((ball, column) => (
              <td key={column} className={classOf(ball, row * SIDE + column)}>
                {ball === FREE ? free : ball}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Face>
  );
}
