import { cardFromWire, CENTRE_CELL, FREE, LETTERS, SIDE } from '@bingo-hall/shared/cards';
import type { WireCard } from '@bingo-hall/shared/cards';
import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate, type Translate } from '../i18n';

// Marks differ in weight and outline as well as colour, so that they survive a black and white print.
const Face = styled('table')(({ theme }) => ({
  width: '100%',
  maxWidth: 260,
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  textAlign: 'center',
  caption: { fontWeight: 600, paddingBottom: 4 },
  'th, td': {
    height: '2em',
    overflow: 'hidden',
    whiteSpace: 'nowrap',
    border: `1px solid ${theme.palette.divider}`,
  },
  th: { backgroundColor: theme.palette.primary.main, color: theme.palette.primary.contrastText },
  '.free': { fontSize: '0.7em' },
  '.called': {
    fontWeight: 800,
    backgroundColor: theme.palette.action.focus,
    textDecoration: 'underline',
  },
  '.on-line': { outline: '3px solid', outlineOffset: -4, color: theme.palette.success.main },
  '.wrong': {
    outline: '2px solid',
    outlineOffset: -3,
    fontWeight: 800,
    color: theme.palette.error.main,
  },
}));

interface FaceTableProps {
  readonly caption: string;
  /** Row by row. They may be a file's own text, not yet checked. */
  readonly cells: readonly (number | string)[];
  readonly classOf: (cell: number) => string;
}

export function FaceTable({ caption, cells, classOf }: FaceTableProps): ReactElement {
  const free = useTranslate()('cards.free');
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
            {LETTERS.map((letter, column) => {
              const cell = row * SIDE + column;
              const isFree = cell === CENTRE_CELL;
              return (
                <td key={letter} className={isFree ? `free ${classOf(cell)}` : classOf(cell)}>
                  {isFree ? free : cells[cell]}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Face>
  );
}

interface CardFaceProps {
  readonly card: WireCard;
  readonly caption: string;
  readonly called?: readonly number[];
  readonly lineCells?: readonly number[];
}

export function CardFace(props: CardFaceProps): ReactElement {
  const { card, caption, called = [], lineCells = [] } = props;
  const { face } = cardFromWire(card);
  const classOf = (cell: number): string =>
    [called.includes(face[cell] ?? FREE) && 'called', lineCells.includes(cell) && 'on-line']
      .filter(Boolean)
      .join(' ');
  return <FaceTable caption={caption} cells={face} classOf={classOf} />;
}

export function cellName(cell: number, t: Translate): string {
  return t('cards.cell', { letter: LETTERS[cell % SIDE] ?? '', row: Math.floor(cell / SIDE) + 1 });
}
