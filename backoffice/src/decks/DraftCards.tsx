import { cardNumberOf, tidy, type DeckFault, type DraftCard } from '@bingo-hall/shared/decks';
import { Button, Pagination, Paper, TextField, Typography } from '@mui/material';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import { FaceTable } from '../cards/CardFace';
import { useTranslate, type Translate } from '../i18n';
import { Row, Tiles, useRefusalText } from '../ui';
import type { DeckDraft } from './use-deck-draft';

const CARDS_PER_PAGE = 24;
const FAULTS_PER_TILE = 3;
const NO_FAULTS: readonly DeckFault[] = [];

// Most of a page is below the fold, and tables are slow to lay out.
const TILE = {
  display: 'flex',
  flexDirection: 'column',
  gap: 0.5,
  p: 1,
  pb: 0.5,
  minWidth: 0,
  contentVisibility: 'auto',
  containIntrinsicHeight: 'auto 14rem',
};

export function placeInFile(
  { line, sheet }: NonNullable<DraftCard['source']>,
  t: Translate,
): string {
  return sheet ? t('decks.sheetRow', { sheet, line }) : t('decks.line', { line });
}

interface CardTileProps {
  readonly index: number;
  readonly card: DraftCard;
  readonly faults: readonly DeckFault[];
  readonly severity: 'error' | 'warning';
  readonly onOpen: (index: number) => void;
}

/** Memoised, since a page of tiles is slow to draw and most changes leave the sound ones alone. */
const CardTile = memo(function CardTile({
  index,
  card,
  faults,
  severity,
  onOpen,
}: CardTileProps): ReactElement {
  const t = useTranslate();
  const refusalText = useRefusalText();
  const wrongCells = faults.flatMap(({ cells }) => cells);
  const caption = t('cards.cardNumber', { card: card.number || '?' });
  const action = t(severity === 'error' ? 'decks.mend' : 'common.edit');
  const border = faults.length > 0 && { borderWidth: 2, borderColor: `${severity}.main` };
  return (
    <Paper component="li" variant="outlined" sx={[TILE, border]}>
      <FaceTable
        caption={caption}
        cells={card.cells}
        classOf={(cell) => (wrongCells.includes(cell) ? 'wrong' : '')}
      />
      {faults.length > 0 && (
        <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
          {card.source && <b>{placeInFile(card.source, t)}: </b>}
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
});

/** A page at a time, with the cards that need the owner first. */
export function DraftCards(props: {
  draft: DeckDraft;
  onOpen: (index: number) => void;
}): ReactElement {
  const { draft, onOpen } = props;
  const t = useTranslate();
  const [sought, setSought] = useState('');
  const [wantedPage, setPage] = useState(1);
  const { faults, twins } = draft.checked;
  const troubles = [...faults, ...twins];
  const inOrder = new Set([...troubles.map(({ index }) => index), ...draft.cards.keys()]);
  const numberOf = (typed = ''): number | string => cardNumberOf(tidy(typed)) ?? tidy(typed);
  const found = [...inOrder].filter(
    (index) => tidy(sought) === '' || numberOf(draft.cards[index]?.number) === numberOf(sought),
  );
  const pageCount = Math.ceil(found.length / CARDS_PER_PAGE);
  const page = Math.min(wantedPage, pageCount);

  // A new fault is listed first, so the list goes back there.
  const [troubleCount, setTroubleCount] = useState(troubles.length);
  if (troubles.length !== troubleCount) setTroubleCount(troubles.length);
  if (troubles.length > troubleCount) {
    setPage(1);
    setSought('');
  }

  function tileAt(index: number): ReactNode {
    const card = draft.cards[index];
    const own = troubles.filter((fault) => fault.index === index);
    const severity = faults.some((fault) => fault.index === index) ? 'error' : 'warning';
    return (
      card && (
        <CardTile
          key={index}
          {...{ index, card, severity, onOpen }}
          faults={own.length > 0 ? own : NO_FAULTS}
        />
      )
    );
  }
  const pageLabel = (type: string, to: number | null): string =>
    type === 'previous' || type === 'next'
      ? t(`ra.navigation.${type}`)
      : t('ra.navigation.page', { page: to ?? page });

  return (
    <>
      <Row>
        <TextField
          type="search"
          margin="none"
          label={t('decks.find')}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          sx={{ width: '13rem', mr: 'auto' }}
        />
        {pageCount > 1 && (
          <Pagination
            aria-label={t('decks.pages')}
            count={pageCount}
            page={page}
            siblingCount={0}
            getItemAriaLabel={pageLabel}
            onChange={(_, to) => setPage(to)}
          />
        )}
      </Row>
      {found.length === 0 && sought && <Typography role="status">{t('decks.notFound')}</Typography>}
      <Tiles as="ul" tileWidth="9.8rem" sx={{ fontSize: '0.85rem' }}>
        {found.slice((page - 1) * CARDS_PER_PAGE, page * CARDS_PER_PAGE).map(tileAt)}
      </Tiles>
    </>
  );
}
