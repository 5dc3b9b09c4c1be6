import { cardNumberOf, tidy, type DeckFault, type DraftCard } from '@bingo-hall/shared/decks';
import { Box, Button, Pagination, Paper, TextField, Typography } from '@mui/material';
import { memo, useState, type ReactElement } from 'react';
import { FaceTable } from '../cards/CardFace';
import { TEXT as CARD_TEXT } from '../cards/text';
import { useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';
import type { DeckDraft } from './use-deck-draft';

const CARDS_PER_PAGE = 24;
const FAULTS_PER_TILE = 3;

interface CardTileProps {
  readonly index: number;
  readonly card: DraftCard;
  readonly faults: readonly DeckFault[];
  readonly severity: 'error' | 'warning';
  readonly onOpen: (index: number) => void;
}

function CardTile({ index, card, faults, severity, onOpen }: CardTileProps): ReactElement {
  const [text, { cardNumber }, refusalText] = [useText(TEXT), useText(CARD_TEXT), useRefusalText()];
  const wrongCells = faults.flatMap(({ cells }) => cells);
  const [isSound, caption] = [faults.length === 0, cardNumber(card.number || '?')];
  const action = severity === 'error' ? text.mend : text.edit;
  return (
    <Paper
      component="li"
      variant="outlined"
      sx={{
        ...{ display: 'flex', flexDirection: 'column', gap: 0.5, p: 1, pb: 0.5, minWidth: 0 },
        // Most of a page is below the fold, and tables are slow to lay out.
        ...{ contentVisibility: 'auto', containIntrinsicHeight: 'auto 14rem' },
        ...(!isSound && { borderWidth: 2, borderColor: `${severity}.main` }),
      }}
    >
      <FaceTable
        caption={caption}
        cells={card.cells}
        classOf={(cell) => (wrongCells.includes(cell) ? 'wrong' : '')}
      />
      {!isSound && (
        <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
          {card.source && <b>{text.place(card.source)}: </b>}
          {faults
            .slice(0, FAULTS_PER_TILE)
            .map(({ reason }) => refusalText(reason))
            .join(' ')}
          {faults.length > FAULTS_PER_TILE && ' …'}
        </Typography>
      )}
      <Button
        size="small"
        color={severity === 'error' ? 'error' : 'primary'}
        aria-label={`${action}: ${caption}`}
        onClick={() => onOpen(index)}
        sx={{ mt: 'auto' }}
      >
        {action}
      </Button>
    </Paper>
  );
}

/** A page of tiles is slow to draw, and most changes of the screen leave the sound ones alone. */
const SteadyCardTile = memo(CardTile);
const NO_FAULTS: readonly DeckFault[] = [];

interface CardListProps {
  readonly draft: DeckDraft;
  readonly onOpen: (index: number) => void;
}

/** A page at a time, with the cards that need the owner first. */
export function CardList({ draft, onOpen }: CardListProps): ReactElement {
  const text = useText(TEXT);
  const [[sought, setSought], [wantedPage, setPage]] = [useState(''), useState(1)];
  const { faults, twins } = draft.checked;
  const troubles = [...faults, ...twins];
  const inOrder = new Set([...troubles.map(({ index }) => index), ...draft.cards.keys()]);
  const numberOf = (typed = ''): number | string => cardNumberOf(tidy(typed)) ?? tidy(typed);
  const found = [...inOrder].filter(
    (index) => tidy(sought) === '' || numberOf(draft.cards[index]?.number) === numberOf(sought),
  );
  const pageCount = Math.ceil(found.length / CARDS_PER_PAGE);
  const page = Math.min(wantedPage, pageCount);

  // New trouble is listed first, where it must not be missed.
  const [troubleCount, setTroubleCount] = useState(troubles.length);
  if (troubles.length !== troubleCount) {
    setTroubleCount(troubles.length);
    if (troubles.length > troubleCount) setPage(1);
    if (troubles.length > troubleCount) setSought('');
  }

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <TextField
          type="search"
          size="small"
          margin="none"
          label={text.find}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          sx={{ width: '13rem', mr: 'auto' }}
        />
        {pageCount > 1 && (
          <Pagination
            aria-label={text.pages}
            count={pageCount}
            page={page}
            siblingCount={0}
            getItemAriaLabel={(type, to) =>
              type === 'previous' || type === 'next' ? text[type] : text.page(to ?? page)
            }
            onChange={(_, to) => setPage(to)}
          />
        )}
      </Box>
      {found.length === 0 && sought && <Typography role="status">{text.notFound}</Typography>}
      <Box
        component="ul"
        sx={{
          ...{ display: 'grid', gap: 1.5, m: 0, p: 0, fontSize: '0.85rem' },
          gridTemplateColumns: 'repeat(auto-fill, minmax(9.8rem, 1fr))',
        }}
      >
        {found.slice((page - 1) * CARDS_PER_PAGE, page * CARDS_PER_PAGE).map((index) => {
          const card = draft.cards[index];
          const isOurs = (fault: DeckFault): boolean => fault.index === index;
          return (
            card && (
              <SteadyCardTile
                index={index}
                key={index}
                card={card}
                faults={troubles.some(isOurs) ? troubles.filter(isOurs) : NO_FAULTS}
                severity={faults.some(isOurs) ? 'error' : 'warning'}
                onOpen={onOpen}
              />
            )
          );
        })}
      </Box>
    </>
  );
}
