import { CELL_COUNT, CENTRE_CELL, MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import { checkDeck, tidy, type DraftCard } from '@bingo-hall/shared/decks';
import { Alert, Button, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Row, Rows, TitledDialog, useLeaveWarning, useRefusalText } from '../ui';
import { CellInputs } from './CellInputs';
import { nextNumberAfter } from './next-number';
import type { DeckDraft } from './use-deck-draft';

interface CardDialogProps {
  readonly draft: DeckDraft;
  /** One past the last card for a new one. */
  readonly index: number;
  /** Opens another card, or none. */
  readonly onOpen: (index: number | undefined) => void;
}

/** Types in, corrects or removes one card of the draft. */
export function CardDialog({ index, onOpen, ...props }: CardDialogProps): ReactElement {
  const t = useTranslate();
  const refusalText = useRefusalText();
  // As it was on opening, since in a deck that someone saves meanwhile `index` may be another card.
  const [draft] = useState(props.draft);
  const given = draft.cards[index];
  const [number, setNumber] = useState(given?.number ?? String(nextNumberAfter(draft.cards)));
  const [firstCells] = useState<readonly string[]>(
    given?.cells.map((typed, cell) => (cell === CENTRE_CELL ? '' : typed)) ??
      Array<string>(CELL_COUNT).fill(''),
  );
  const [cells, setCells] = useState(firstCells);
  const [isTried, setTried] = useState(given !== undefined);
  useLeaveWarning(cells !== firstCells && t('common.leaving.typed'));

  const card: DraftCard = { number: tidy(number), cells, source: given?.source };
  const allFaults = checkDeck([card]).faults;
  const faults = allFaults.filter(({ cells: at }) => isTried || at.length > 1);
  const wrongCells = faults.flatMap((fault) => fault.cells);
  // The grid cannot show why the card was in doubt, or how the file had it.
  const notes = draft.checked.faults.filter(
    ({ index: place, cells: at }) =>
      place === index && (at.length === 0 || at.includes(CENTRE_CELL)),
  );
  const hasNext = !given && index + 1 < MAX_DECK_SIZE;

  function replaceWith(cards: DraftCard[], next?: number): void {
    draft.change([...draft.cards.slice(0, index), ...cards, ...draft.cards.slice(index + 1)]);
    onOpen(next);
  }
  function keep(next?: number): void {
    setTried(true);
    if (allFaults.length === 0) replaceWith([card], next);
  }

  return (
    <TitledDialog
      title={t(given ? 'decks.editCard' : 'decks.typeCard')}
      maxWidth={420}
      onClose={() => onOpen(undefined)}
    >
      <Rows
        as="form"
        sx={{ gap: 1.5, pt: 1 }}
        onSubmit={(event) => {
          event.preventDefault();
          keep(hasNext ? index + 1 : undefined);
        }}
      >
        {notes.length > 0 && (
          <Alert severity="warning">
            {notes.map(({ reason }) => refusalText(reason)).join(' ')}
            {given?.doubt && ` ${t('decks.asWritten', { cells: given.doubt.written })}`}
          </Alert>
        )}
        <TextField
          label={t('decks.cardNumber')}
          margin="none"
          value={number}
          onChange={({ target }) => setNumber(target.value)}
          slotProps={{ htmlInput: { inputMode: 'numeric', maxLength: 24 } }}
        />
        <CellInputs
          {...{ cells, wrongCells }}
          firstFocus={wrongCells.at(-1) ?? 0}
          onChange={setCells}
        />
        <Typography role="alert" variant="body2" color="error" sx={{ minHeight: '1.4em' }}>
          {faults[0] && refusalText(faults[0].reason)}
        </Typography>
        <Row>
          <Button type="submit" variant="contained">
            {t(hasNext ? 'decks.keepAndNext' : 'decks.keepCard')}
          </Button>
          {hasNext && <Button onClick={() => keep()}>{t('decks.keepCard')}</Button>}
          {given && (
            <Button color="error" onClick={() => replaceWith([])} sx={{ ml: 'auto' }}>
              {t('decks.removeCard')}
            </Button>
          )}
        </Row>
      </Rows>
    </TitledDialog>
  );
}
