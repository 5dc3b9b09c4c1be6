import {
  checkFileSize,
  DeckFileError,
  preloadWorkbookReader,
  readDeckFile,
  readDeckText,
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
import type { DeckDraft } from './use-deck-draft';

const EXAMPLE = '7: 3,18,37,47,69, 11,30,45,58,63, 7,20,free,54,74, 9,17,34,57,71, 2,29,36,52,73';

async function readFile(file: File): Promise<Reading> {
  checkFileSize(file.size);
  return readDeckFile(new Uint8Array(await file.arrayBuffer()));
}

export function ImportDialog({ draft }: { readonly draft: DeckDraft }): ReactElement {
  const t = useTranslate();
  const show = useDialog();
  const refusalText = useRefusalText();
  const errorText = useErrorText();
  const [typed, setTyped] = useState('');
  const [isAdded, setAdded] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  useLeaveWarning(typed.trim() !== '' && t('common.leaving.typed'));
  useEffect(preloadWorkbookReader, []);

  async function preview(read: () => Reading | Promise<Reading>): Promise<void> {
    try {
      const { cards, skipped } = await read();
      draft.change(isAdded ? [...draft.cards, ...cards] : cards, skipped);
      show();
    } catch (error) {
      setFailure(error);
    }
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
          onFiles={([file]) => void preview(() => readFile(file))}
        >
          {t('decks.chooseFile')}
        </FileButton>
        {failure !== undefined && (
          <Alert severity="error">
            {failure instanceof DeckFileError ? refusalText(failure.refusal) : errorText(failure)}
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
          onClick={() => void preview(() => readDeckText(typed))}
        >
          {t('decks.readTyped')}
        </Button>
      </Rows>
    </TitledDialog>
  );
}
