import { cardToWire, MAX_DECK_SIZE, type Card } from '@bingo-hall/shared/cards';
import { hasStatus } from '@bingo-hall/shared/client';
import { refusal } from '@bingo-hall/shared/refusals';
import {
  Alert,
  Backdrop,
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Paper,
  Typography,
} from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { useHallData } from '../providers/use-api';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { TitledDialog } from '../ui/TitledDialog';
import { UnfinishedNotice } from '../ui/UnfinishedNotice';
import { useSending } from '../ui/use-sending';
import { useToasts } from '../ui/use-toasts';
import { TEXT } from './text';
import type { DeckDraft, SavedDeck } from './use-deck-draft';

interface ConsentProps {
  readonly label: string;
  readonly isGiven: boolean;
  readonly onChange: (isGiven: boolean) => void;
}

function Consent({ label, isGiven, onChange }: ConsentProps): ReactElement {
  const box = <Checkbox checked={isGiven} onChange={(_, isChecked) => onChange(isChecked)} />;
  return (
    <Alert severity="warning" icon={false} sx={{ py: 0 }}>
      <FormControlLabel label={label} control={box} />
    </Alert>
  );
}

function changesOf(before: readonly Card[], after: readonly Card[]): [number, number, number] {
  const faces = new Map(before.map(({ number, face }) => [number, face.join()]));
  const kept = after.filter(({ number }) => faces.has(number));
  const changed = kept.filter(({ number, face }) => faces.get(number) !== face.join());
  return [after.length - kept.length, changed.length, before.length - kept.length];
}

interface SaveBarProps {
  readonly draft: DeckDraft;
  readonly saved: SavedDeck;
}

/** Says what saving would change, and what stands in its way. */
export function SaveBar({ draft, saved }: SaveBarProps): ReactElement {
  const [text, refusalText, toasts] = [useText(TEXT), useRefusalText(), useToasts()];
  const [data, queries] = [useHallData(), useQueryClient()];
  // Each consent is to one thing, and lapses when there is another.
  const [acceptedTwins, setAcceptedTwins] = useState('');
  const [overwritable, setOverwritable] = useState('');
  const [isDiscarding, setDiscarding] = useState(false);
  const { isBusy, unfinished, send } = useSending({ failureText: text.notSaved });

  const { cards, faults, twins } = draft.checked;
  const twinNames = twins.map(({ reason }) => reason.args.join()).join(' ');
  const acceptTwins = twinNames === '' || acceptedTwins === twinNames;
  const changes = changesOf(saved.cards, cards);
  const isStale = draft.basedOn !== saved.deckId;
  const mayReplace = !isStale || overwritable === saved.deckId;
  const obstacle =
    (faults.length > 0 && text.mendFirst(new Set(faults.map(({ index }) => index)).size)) ||
    (cards.length === 0 && text.noCards) ||
    (cards.length > MAX_DECK_SIZE && refusalText(refusal('tooManyCards', MAX_DECK_SIZE)));

  function save(): void {
    const body = { replaces: saved.deckId, cards: cards.map(cardToWire), acceptTwins };
    send(async (idempotencyKey) => {
      await data.call('saveDeck', { body, idempotencyKey });
      // The draft stays on screen until the saved deck has come, so the old one never flashes by.
      await queries.invalidateQueries();
      draft.discard();
      toasts.done(text.saved);
    }).catch((error: unknown) => {
      if (hasStatus(error, 409)) void queries.invalidateQueries();
      toasts.failed(text.notSaved, error);
    });
  }

  // The page was left, or reloaded, before the answer to a save came.
  const isSavedAlready = isStale && !isBusy && !obstacle && changes.every((count) => count === 0);
  useEffect(() => {
    if (isSavedAlready) draft.discard();
  });

  return (
    <Paper
      component="section"
      aria-label={text.preview(draft.cards.length)}
      variant="outlined"
      sx={{ display: 'grid', gap: 1, p: 2, borderWidth: 2, borderColor: 'primary.main' }}
    >
      <Typography variant="h2">{text.preview(draft.cards.length)}</Typography>
      {obstacle ? (
        <Alert severity="error">{obstacle}</Alert>
      ) : (
        !isBusy && <Typography>{text.changes(...changes)}</Typography>
      )}
      {draft.skipped.length > 0 && (
        <Alert severity="info">
          {text.skipped(draft.skipped.length)}
          <Box component="ul" tabIndex={0} sx={{ m: 0, pl: 2, maxHeight: '6em', overflow: 'auto' }}>
            {draft.skipped.map((each, index) => (
              <li key={index}>{`${text.place(each)}: ${each.text}`}</li>
            ))}
          </Box>
        </Alert>
      )}
      {twins.length > 0 && (
        <Consent
          label={text.acceptTwins(twins.length)}
          isGiven={acceptTwins}
          onChange={(isGiven) => setAcceptedTwins(isGiven ? twinNames : '')}
        />
      )}
      {isStale && !isBusy && (
        <Consent
          label={text.overwrite}
          isGiven={mayReplace}
          onChange={(isGiven) => setOverwritable(isGiven ? saved.deckId : '')}
        />
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="contained"
          disabled={Boolean(obstacle) || !acceptTwins || !mayReplace}
          loading={isBusy}
          onClick={save}
        >
          {text.save}
        </Button>
        <Button disabled={isBusy} onClick={() => setDiscarding(true)}>
          {text.discard.title}
        </Button>
      </Box>
      {/* A card that was changed during the save would be discarded with the draft. */}
      <Backdrop open={isBusy} invisible unmountOnExit transitionDuration={0} sx={{ zIndex: 1 }} />
      {unfinished && (
        <TitledDialog title={text.save} maxWidth="xs">
          <UnfinishedNotice {...unfinished} />
        </TitledDialog>
      )}
      {isDiscarding && (
        <ConfirmDialog
          text={{ ...text.discard, failed: text.discard.title }}
          onConfirm={() => Promise.resolve().then(draft.discard)}
          onClose={() => setDiscarding(false)}
        >
          {text.discard.question}
        </ConfirmDialog>
      )}
    </Paper>
  );
}
