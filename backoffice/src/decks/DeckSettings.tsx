import {
  BUILT_IN_DECK_ID,
  builtInDeck,
  cardFromWire,
  MAX_DECK_SIZE,
} from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { cardToDraft } from '@bingo-hall/shared/decks';
import Add from '@mui/icons-material/Add';
import Casino from '@mui/icons-material/CasinoOutlined';
import UploadIcon from '@mui/icons-material/UploadFile';
import { Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { useApiQuery } from '../providers';
import { DialogButton, Fetched, Row, useDialog } from '../ui';
import { CardDialog } from './CardDialog';
import { DeckOutput } from './DeckOutput';
import { DraftCards } from './DraftCards';
import { GenerateDialog } from './GenerateDialog';
import { ImportDialog } from './ImportDialog';
import { SaveBar } from './SaveBar';
import { useDeckDraft } from './use-deck-draft';

function DeckEditor({ answer }: { readonly answer: AnswerOf<'currentDeck'> }): ReactElement {
  const t = useTranslate();
  const show = useDialog();
  const saved = useMemo(
    () => ({ deckId: answer.deckId, cards: answer.cards?.map(cardFromWire) ?? [] }),
    [answer],
  );
  const draft = useDeckDraft(saved);
  const { isChanged, cards } = draft;
  const isBuiltIn = saved.deckId === BUILT_IN_DECK_ID;
  /** The place in the draft of the card that is being typed. */
  const [opened, open] = useState<number>();
  return (
    <>
      <Row>
        <Typography variant="h2" sx={{ flex: '1 1 auto' }}>
          {t(isBuiltIn ? 'decks.builtInDeck' : 'decks.ownDeck', { count: saved.cards.length })}
        </Typography>
        {!isChanged && <DeckOutput cards={saved.cards} />}
      </Row>
      <Row>
        <Button
          variant={isChanged ? 'outlined' : 'contained'}
          startIcon={<UploadIcon />}
          onClick={() => show(<ImportDialog draft={draft} />)}
        >
          {t('decks.importCards')}
        </Button>
        <Button
          variant="outlined"
          startIcon={<Add />}
          disabled={cards.length >= MAX_DECK_SIZE}
          onClick={() => open(cards.length)}
        >
          {t('decks.typeCard')}
        </Button>
        <DialogButton
          startIcon={<Casino />}
          label="decks.generateCards"
          dialog={<GenerateDialog draft={draft} />}
        />
        {!isChanged && <Button onClick={() => draft.change([])}>{t('decks.removeAll')}</Button>}
        {!isBuiltIn && !isChanged && (
          <Button onClick={() => draft.change(builtInDeck().map(cardToDraft))}>
            {t('decks.backToBuiltIn')}
          </Button>
        )}
      </Row>
      {isChanged && <SaveBar draft={draft} saved={saved} />}
      <DraftCards draft={draft} onOpen={open} />
      {opened !== undefined && (
        <CardDialog key={opened} draft={draft} index={opened} onOpen={open} />
      )}
    </>
  );
}

export default function DeckSettings(): ReactElement {
  return (
    <Fetched query={useApiQuery('currentDeck', { query: {} })} keepsContent>
      {(answer) => <DeckEditor answer={answer} />}
    </Fetched>
  );
}
