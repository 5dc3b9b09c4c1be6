import {
  checkFileSize,
  DeckFileError,
  numberedFrom,
  preloadWorkbookReader,
  readDeckFile,
  readDeckText,
  SeveralDecksError,
  type DeckChoice,
  type Reading,
} from '@bingo-hall/shared/decks';
import UploadIcon from '@mui/icons-material/UploadFile';
import { Alert, Button, TextField, Typography } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { FileButton, TickBox } from '../forms';
import { useTranslate } from '../i18n';
import {
  Rows,
  TitledDialog,
  useDialog,
  useErrorText,
  useLeaveWarning,
  useRefusalText,
} from '../ui';
import { DeckQuestion } from './DeckQuestion';
import { nextNumberAfter } from './next-number';
import type { DeckDraft } from './use-deck-draft';

const EXAMPLE = '7: 3,18,37,47,69, 11,30,45,58,63, 7,20,free,54,74, 9,17,34,57,71, 2,29,36,52,73';

type Read = (choice?: DeckChoice) => Reading | Promise<Reading>;

async function readFile(file: File, choice?: DeckChoice): Promise<Reading> {
  checkFileSize(file.size);
  return readDeckFile(new Uint8Array(await file.arrayBuffer()), choice);
}

export function ImportDialog({ draft }: { readonly draft: DeckDraft }): ReactElement {
  const t = useTranslate();
  const show = useDialog();
  const refusalText = useRefusalText();
  const errorText = useErrorText();
  const [typed, setTyped] = useState('');
  const [isAdded, setAdded] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown; read: Read }>();
  useLeaveWarning(typed.trim() !== '' && t('common.leaving.typed'));
  useEffect(preloadWorkbookReader, []);

  async function preview(read: Read, choice?: DeckChoice): Promise<void> {
    try {
      const { cards, skipped, isNumberedInOrder } = await read(choice);
      const kept = isAdded ? draft.cards : [];
      const first = nextNumberAfter(kept);
      draft.change([...kept, ...(isNumberedInOrder ? numberedFrom(first, cards) : cards)], {
        skipped,
        ...(isNumberedInOrder && { numberedInOrder: { first, last: first + cards.length - 1 } }),
      });
      show();
    } catch (error) {
      setFailure({ error, read });
    }
  }

  if (failure?.error instanceof SeveralDecksError) {
    return (
      <TitledDialog title={t('decks.importCards')} onClose={() => show()}>
        <DeckQuestion
          question={failure.error}
          onChoose={(choice) => void preview(failure.read, choice)}
          onBack={() => setFailure(undefined)}
        />
      </TitledDialog>
    );
  }
  return (
    <TitledDialog title={t('decks.importCards')} onClose={() => show()}>
      <Rows sx={{ justifyItems: 'start', gap: 1.5 }}>
        <Typography>{t('decks.importHint')}</Typography>
        <TickBox
          label={t('decks.addToDeck', { count: draft.cards.length })}
          isTicked={isAdded}
          onChange={setAdded}
        />
        {draft.isChanged && !isAdded && (
          <Alert severity="warning">{t('decks.replacesDraft')}</Alert>
        )}
        <FileButton
          takes="one"
          variant="contained"
          startIcon={<UploadIcon />}
          onFiles={([file]) => void preview((choice) => readFile(file, choice))}
        >
          {t('decks.chooseFile')}
        </FileButton>
        {failure !== undefined && (
          <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
            {failure.error instanceof DeckFileError
              ? refusalText(failure.error.refusal)
              : errorText(failure.error)}
          </Alert>
        )}
        <TextField
          label={t('decks.paste')}
          helperText={t('decks.pasteHint')}
          placeholder={EXAMPLE}
          multiline
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          slotProps={{
            input: { inputComponent: 'textarea' },
            htmlInput: { rows: 6, spellCheck: false },
          }}
        />
        <Button
          variant="outlined"
          disabled={typed.trim() === ''}
          onClick={() => void preview((choice) => readDeckText(typed, choice))}
        >
          {t('decks.readTyped')}
        </Button>
      </Rows>
    </TitledDialog>
  );
}
