import { cardToWire, MAX_DECK_SIZE, type Card } from '@bingo-hall/shared/cards';
import { hasStatus } from '@bingo-hall/shared/client';
import { refusal } from '@bingo-hall/shared/refusals';
import { Alert, Backdrop, Box, Button, Paper, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { FormDialog, TickBox, UnfinishedNotice, useSending } from '../forms';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import { DialogButton, Row, TitledDialog, useRefusalText, useToasts } from '../ui';
import { placeInFile } from './DraftCards';
import type { DeckDraft, SavedDeck } from './use-deck-draft';

function Consent(props: Parameters<typeof TickBox>[0]): ReactElement {
  return (
    <Alert severity="warning" icon={false} sx={{ py: 0 }}>
      <TickBox {...props} />
    </Alert>
  );
}

function changesBetween(
  before: readonly Card[],
  after: readonly Card[],
): Record<'added' | 'changed' | 'removed', number> {
  const faces = new Map(before.map(({ number, face }) => [number, face.join()]));
  const kept = after.filter(({ number }) => faces.has(number));
  const changed = kept.filter(({ number, face }) => faces.get(number) !== face.join()).length;
  return { added: after.length - kept.length, changed, removed: before.length - kept.length };
}

/** Says what saving would change, and what stands in its way. */
export function SaveBar({ draft, saved }: { draft: DeckDraft; saved: SavedDeck }): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const toasts = useToasts();
  const queries = useQueryClient();
  const refusalText = useRefusalText();

  // Each consent is to one thing, and lapses when there is another.
  const [acceptedTwins, setAcceptedTwins] = useState('');
  const [overwritable, setOverwritable] = useState('');
  const { isBusy, unfinished, send } = useSending({ failureText: t('decks.notSaved') });

  const { cards, faults, twins } = draft.checked;
  const twinNames = twins.map(({ reason }) => reason.args.join()).join(' ');
  const acceptTwins = twinNames === '' || acceptedTwins === twinNames;
  const changes = changesBetween(saved.cards, cards);
  const isStale = draft.basedOn !== saved.deckId;
  const mayReplace = !isStale || overwritable === saved.deckId;
  const obstacle =
    (faults.length > 0 &&
      t('decks.mendFirst', { count: new Set(faults.map(({ index }) => index)).size })) ||
    (cards.length === 0 && t('decks.noCards')) ||
    (cards.length > MAX_DECK_SIZE && refusalText(refusal('tooManyCards', MAX_DECK_SIZE)));

  function save(): void {
    const body = { replaces: saved.deckId, cards: cards.map(cardToWire), acceptTwins };
    send(async (key) => {
      await api.saveDeck({ body, key });
      // The draft stays on screen until the saved deck has come, so the old one never flashes by.
      await queries.invalidateQueries();
      draft.discard();
      toasts.done(t('decks.saved'));
    }).catch((error: unknown) => {
      if (hasStatus(error, 409)) void queries.invalidateQueries();
      toasts.failed(t('decks.notSaved'), error);
    });
  }

  // The page was left, or reloaded, before the answer to a save came.
  const isSavedAlready = isStale && !isBusy && !obstacle && !Object.values(changes).some(Boolean);
  useEffect(() => {
    if (isSavedAlready) draft.discard();
  });

  const title = t('decks.preview', { count: draft.cards.length });
  const discardDialog = (
    <FormDialog name="discardDraft" onSubmit={() => Promise.resolve().then(draft.discard)} />
  );
  return (
    <Paper
      component="section"
      aria-label={title}
      variant="outlined"
      sx={{ display: 'grid', gap: 1, p: 2, borderWidth: 2, borderColor: 'primary.main' }}
    >
      <Typography variant="h2">{title}</Typography>
      {obstacle && <Alert severity="error">{obstacle}</Alert>}
      {!obstacle && !isBusy && <Typography>{t('decks.changes', changes)}</Typography>}
      {draft.numberedInOrder && (
        <Alert severity="warning">{t('decks.numberedInOrder', draft.numberedInOrder)}</Alert>
      )}
      {draft.skipped.length > 0 && (
        <Alert severity="info">
          {t('decks.skipped', { count: draft.skipped.length })}
          <Box component="ul" tabIndex={0} sx={{ m: 0, pl: 2, maxHeight: '6em', overflow: 'auto' }}>
            {draft.skipped.map((each, index) => (
              <li key={index}>{`${placeInFile(each, t)}: ${each.text}`}</li>
            ))}
          </Box>
        </Alert>
      )}
      {twins.length > 0 && (
        <Consent
          label={t('decks.acceptTwins', { count: twins.length })}
          isTicked={acceptTwins}
          onChange={(isGiven) => setAcceptedTwins(isGiven ? twinNames : '')}
        />
      )}
      {isStale && !isBusy && (
        <Consent
          label="decks.overwrite"
          isTicked={mayReplace}
          onChange={(isGiven) => setOverwritable(isGiven ? saved.deckId : '')}
        />
      )}
      <Row>
        <Button
          variant="contained"
          disabled={Boolean(obstacle) || !acceptTwins || !mayReplace}
          loading={isBusy}
          onClick={save}
        >
          {t('decks.save')}
        </Button>
        <DialogButton
          variant="text"
          disabled={isBusy}
          label="forms.discardDraft.title"
          dialog={discardDialog}
        />
      </Row>
      {/* A card that was changed during the save would be discarded with the draft. */}
      <Backdrop open={isBusy} invisible unmountOnExit transitionDuration={0} sx={{ zIndex: 1 }} />
      {unfinished && (
        <TitledDialog title={t('decks.save')} maxWidth="xs">
          <UnfinishedNotice {...unfinished} />
        </TitledDialog>
      )}
    </Paper>
  );
}
