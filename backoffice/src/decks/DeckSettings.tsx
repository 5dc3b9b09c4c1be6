import { BUILT_IN_DECK_ID, builtInDeck, cardFromWire } from '@bingo-hall/shared/cards';
import { MAX_DECK_SIZE } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { cardToDraft } from '@bingo-hall/shared/decks';
import AddIcon from '@mui/icons-material/Add';
import CasinoIcon from '@mui/icons-material/CasinoOutlined';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { useApiQuery } from '../providers/use-api';
import { Fetched, LoadFailure } from '../ui/Fetched';
import { CardDialog } from './CardDialog';
import { CardList } from './CardList';
import { DeckOutput } from './DeckOutput';
import { GenerateDialog } from './GenerateDialog';
import { ImportDialog } from './ImportDialog';
import { SaveBar } from './SaveBar';
import { TEXT } from './text';
import { useDeckDraft } from './use-deck-draft';

function DeckEditor({ answer }: { readonly answer: AnswerOf<'currentDeck'> }): ReactElement {
  const text = useText(TEXT);
  const saved = useMemo(
    () => ({ deckId: answer.deckId, cards: answer.cards?.map(cardFromWire) ?? [] }),
    [answer],
  );
  const draft = useDeckDraft(saved);
  /** A number is the place in the draft of the card being typed. */
  const [dialog, setDialog] = useState<'import' | 'generate' | number>();
  const dialogProps = { draft, onClose: () => setDialog(undefined) };
  const isBuiltIn = saved.deckId === BUILT_IN_DECK_ID;

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography variant="h2" sx={{ flex: '1 1 auto' }}>
          {(isBuiltIn ? text.builtInDeck : text.ownDeck)(saved.cards.length)}
        </Typography>
        {!draft.isChanged && <DeckOutput cards={saved.cards} />}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant={draft.isChanged ? 'outlined' : 'contained'}
          startIcon={<UploadIcon />}
          onClick={() => setDialog('import')}
        >
          {text.importCards}
        </Button>
        <Button
          variant="outlined"
          startIcon={<AddIcon />}
          disabled={draft.cards.length >= MAX_DECK_SIZE}
          onClick={() => setDialog(draft.cards.length)}
        >
          {text.typeCard}
        </Button>
        <Button variant="outlined" startIcon={<CasinoIcon />} onClick={() => setDialog('generate')}>
          {text.generateCards}
        </Button>
        {!draft.isChanged && <Button onClick={() => draft.change([])}>{text.removeAll}</Button>}
        {!isBuiltIn && !draft.isChanged && (
          <Button onClick={() => draft.change(builtInDeck().map(cardToDraft))}>
            {text.backToBuiltIn}
          </Button>
        )}
      </Box>
      {draft.isChanged && <SaveBar draft={draft} saved={saved} />}
      <CardList draft={draft} onOpen={setDialog} />
      {dialog === 'import' && <ImportDialog {...dialogProps} />}
      {dialog === 'generate' && <GenerateDialog {...dialogProps} />}
      {typeof dialog === 'number' && (
        <CardDialog key={dialog} index={dialog} onOpen={setDialog} {...dialogProps} />
      )}
    </>
  );
}

export default function DeckSettings(): ReactElement {
  const query = useApiQuery('currentDeck', { query: {} });
  // A card being typed stays through any later failure to fetch the deck.
  return (
    <>
      {query.data && query.error && <LoadFailure error={query.error} retry={query.refetch} />}
      <Fetched query={{ ...query, error: query.data ? null : query.error }}>
        {(answer) => <DeckEditor answer={answer} />}
      </Fetched>
    </>
  );
}
