import { checkFileSize, DeckFileError, readDeckFile, readDeckText } from '@bingo-hall/shared/decks';
import { preloadWorkbookReader, type Reading } from '@bingo-hall/shared/decks';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Box, Button, Checkbox, FormControlLabel, TextField } from '@mui/material';
import { Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { COMMON } from '../i18n/common';
import { useErrorText, useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { useLeaveWarning } from '../ui/LeaveGuard';
import { TitledDialog } from '../ui/TitledDialog';
import { TEXT } from './text';
import type { DeckDraft } from './use-deck-draft';

const EXAMPLE = '7: 3,18,37,47,69, 11,30,45,58,63, 7,20,free,54,74, 9,17,34,57,71, 2,29,36,52,73';

async function readFile(file: File): Promise<Reading> {
  checkFileSize(file.size);
  return readDeckFile(new Uint8Array(await file.arrayBuffer()));
}

interface ImportDialogProps {
  readonly draft: DeckDraft;
  readonly onClose: () => void;
}

export function ImportDialog({ draft, onClose }: ImportDialogProps): ReactElement {
  const [text, refusalText, errorText] = [useText(TEXT), useRefusalText(), useErrorText()];
  const [[typed, setTyped], [isAdded, setAdded]] = [useState(''), useState(false)];
  const [failure, setFailure] = useState<unknown>();
  const picker = useRef<HTMLInputElement>(null);
  const { leaving } = useText(COMMON);
  useLeaveWarning(typed.trim() !== '' && leaving.typed);
  useEffect(preloadWorkbookReader, []);

  async function preview(read: () => Reading | Promise<Reading>): Promise<void> {
    try {
      const { cards, skipped } = await read();
      draft.change(isAdded ? [...draft.cards, ...cards] : cards, skipped);
      onClose();
    } catch (error) {
      setFailure(error);
    }
  }

  return (
    <TitledDialog title={text.importCards} maxWidth="sm" onClose={onClose}>
      <Box sx={{ display: 'grid', justifyItems: 'start', gap: 1.5 }}>
        <Typography>{text.importHint}</Typography>
        <FormControlLabel
          label={text.addToDeck(draft.cards.length)}
          control={<Checkbox checked={isAdded} onChange={(_, isChecked) => setAdded(isChecked)} />}
        />
        {draft.isChanged && !isAdded && <Alert severity="warning">{text.replacesDraft}</Alert>}
        <Button
          variant="contained"
          startIcon={<UploadIcon />}
          onClick={() => picker.current?.click()}
        >
          {text.chooseFile}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Otherwise the same file, once mended, could not be chosen again.
            target.value = '';
            if (file) void preview(() => readFile(file));
          }}
        />
        {failure !== undefined && (
          <Alert severity="error">
            {failure instanceof DeckFileError ? refusalText(failure.refusal) : errorText(failure)}
          </Alert>
        )}
        <TextField
          label={text.paste}
          helperText={text.pasteHint}
          placeholder={EXAMPLE}
          multiline
          fullWidth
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
          {text.readTyped}
        </Button>
      </Box>
    </TitledDialog>
  );
}
