import { cardToWire, MAX_DECK_SIZE, type Card } from '@bingo-hall/shared/cards';
import { hasStatus } from '@bingo-hall/shared/client';
import { refusal } from '@bingo-hall/shared/refusals';
import { Alert, Box, Button, Checkbox, FormControlLabel, Paper, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { useHallData } from '../providers/use-api';
import { ConfirmDialog } from '../ui/ConfirmDialog';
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
  const [step, setStep] = useState<'saving' | 'discarding'>();

  const { cards, faults, twins } = draft.checked;
  const twinNames = twins.map(({ reason }) => reason.args.join()).join(' ');
  const acceptTwins = twinNames === '' || acceptedTwins === twinNames;
  const isStale = draft.basedOn !== saved.deckId;
  const mayReplace = !isStale || overwritable === saved.deckId;
  const obstacle =
    (faults.length > 0 && text.mendFirst(new Set(faults.map(({ index }) => index)).size)) ||
    (cards.length === 0 && text.noCards) ||
    (cards.length > MAX_DECK_SIZE && refusalText(refusal('tooManyCards', MAX_DECK_SIZE)));

  async function save(): Promise<void> {
    setStep('saving');
    const body = { replaces: saved.deckId, cards: cards.map(cardToWire), acceptTwins };
    try {
      await data.call('saveDeck', { body });
      // The draft stays on screen until the saved deck has come, so the old one never flashes by.
      await queries.invalidateQueries();
      draft.discard();
      toasts.done(text.saved);
    } catch (error) {
      if (hasStatus(error, 409)) await queries.invalidateQueries();
      toasts.failed(text.notSaved, error);
      setStep(undefined);
    }
  }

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
        step !== 'saving' && (
          <Typography>{text.changes(...changesOf(saved.cards, cards))}</Typography>
        )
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
      {isStale && step !== 'saving' && (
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
          loading={step === 'saving'}
          onClick={() => void save()}
        >
          {text.save}
        </Button>
        <Button disabled={step === 'saving'} onClick={() => setStep('discarding')}>
          {text.discard.title}
        </Button>
      </Box>
      {step === 'discarding' && (
        <ConfirmDialog
          text={{ ...text.discard, failed: text.discard.title }}
          onConfirm={() => Promise.resolve().then(draft.discard)}
          onClose={() => setStep(undefined)}
        >
          {text.discard.question}
        </ConfirmDialog>
      )}
    </Paper>
  );
}
