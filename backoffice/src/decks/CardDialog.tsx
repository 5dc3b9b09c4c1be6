import { CELL_COUNT, CENTRE_CELL, MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import { checkDeck, tidy, type DraftCard } from '@bingo-hall/shared/decks';
import { Alert, Box, Button, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { COMMON } from '../i18n/common';
import { useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { useLeaveWarning } from '../ui/LeaveGuard';
import { TitledDialog } from '../ui/TitledDialog';
import { CellInputs } from './CellInputs';
import { nextNumberAfter } from './next-number';
import { TEXT } from './text';
import type { DeckDraft } from './use-deck-draft';

interface CardDialogProps {
  readonly draft: DeckDraft;
  /** One past the last card for a new one. */
  readonly index: number;
  readonly onOpen: (index: number) => void;
  readonly onClose: () => void;
}

/** Types in, corrects or removes one card of the draft. */
export function CardDialog({ index, onOpen, onClose, ...props }: CardDialogProps): ReactElement {
  const [text, { leaving }, refusalText] = [useText(TEXT), useText(COMMON), useRefusalText()];
  // As it was on opening: in a deck that someone saves meanwhile, `index` may be another card.
  const [draft] = useState(props.draft);
  const given = draft.cards[index];
  const [number, setNumber] = useState(given?.number ?? String(nextNumberAfter(draft.cards)));
  const [firstCells] = useState<readonly string[]>(
    given?.cells.map((typed, cell) => (cell === CENTRE_CELL ? '' : typed)) ??
      Array<string>(CELL_COUNT).fill(''),
  );
  const [cells, setCells] = useState(firstCells);
  useLeaveWarning(cells !== firstCells && leaving.typed);
  const [isTried, setTried] = useState(given !== undefined);

  const card: DraftCard = { number: tidy(number), cells, source: given?.source };
  const faults = checkDeck([card]).faults.filter(({ cells: at }) => isTried || at.length > 1);
  const wrongCells = faults.flatMap((fault) => fault.cells);
  const earlier = draft.checked.faults.filter((fault) => fault.index === index);

  function keep(then: () => void): void {
    setTried(true);
    if (checkDeck([card]).faults.length > 0) return;
    draft.change([...draft.cards.slice(0, index), card, ...draft.cards.slice(index + 1)]);
    then();
  }

  function remove(): void {
    draft.change(draft.cards.filter((_, place) => place !== index));
    onClose();
  }

  // What the grid itself cannot show: why the card was in doubt, and how the file had it.
  const notes = earlier.filter(({ cells: at }) => at.length === 0 || at.includes(CENTRE_CELL));
  const hasNext = !given && index + 1 < MAX_DECK_SIZE;
  return (
    <TitledDialog title={given ? text.editCard : text.typeCard} maxWidth={420} onClose={onClose}>
      <Box
        component="form"
        sx={{ display: 'grid', gap: 1.5, pt: 1 }}
        onSubmit={(event) => {
          event.preventDefault();
          keep(hasNext ? () => onOpen(index + 1) : onClose);
        }}
      >
        {notes.length > 0 && (
          <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
            {notes.map(({ reason }) => refusalText(reason)).join(' ')}
            {given?.doubt && ` ${text.asWritten(given.doubt.written)}`}
          </Alert>
        )}
        <TextField
          label={text.cardNumber}
          size="small"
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
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <Button type="submit" variant="contained">
            {hasNext ? text.keepAndNext : text.keepCard}
          </Button>
          {hasNext && <Button onClick={() => keep(onClose)}>{text.keepCard}</Button>}
          {given && (
            <Button color="error" onClick={remove} sx={{ ml: 'auto' }}>
              {text.removeCard}
            </Button>
          )}
        </Box>
      </Box>
    </TitledDialog>
  );
}
