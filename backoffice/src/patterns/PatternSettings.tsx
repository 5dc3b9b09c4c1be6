import { CENTRE_CELL } from '@bingo-hall/shared/cards';
import { ALL_CELLS, hasCell, MAX_OWN_PATTERNS, type Board } from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { useApiAction, useApiQuery } from '../providers/use-api';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { Fetched } from '../ui/Fetched';
import { RowButton } from '../ui/RowButton';
import { Section } from '../ui/Sheet';
import { Cells } from './Cells';
import { PatternDialog, type OwnPattern } from './PatternDialog';
import { TEXT } from './text';

function BoardPicture({ board }: { readonly board: Board }): ReactElement {
  return (
    <Cells aria-hidden sx={{ fontSize: '0.75rem' }}>
      {ALL_CELLS.map((cell) => (
        <i
          key={cell}
          className={hasCell(board, cell) ? 'on' : cell === CENTRE_CELL ? 'free' : ''}
        />
      ))}
    </Cells>
  );
}

export default function PatternSettings(): ReactElement {
  const [text, refusalText] = [useText(TEXT), useRefusalText()];
  const [query, remove] = [useApiQuery('patterns', {}), useApiAction('deletePattern')];
  const [editing, setEditing] = useState<{ pattern?: OwnPattern }>();
  const [deleting, setDeleting] = useState<OwnPattern>();

  const tileOf = (pattern: OwnPattern): ReactElement => (
    <Section key={pattern.id} title={pattern.name}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5 }}>
        {pattern.boards.map((board) => (
          <BoardPicture key={board} board={board} />
        ))}
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center', mt: 1, mb: -1 }}>
        <Typography variant="body2" sx={{ flex: 1 }}>
          {text.rule(pattern.needed, pattern.boards.length)}
        </Typography>
        <RowButton
          icon={EditIcon}
          action={text.edit}
          rowName={pattern.name}
          onClick={() => setEditing({ pattern })}
        />
        <RowButton
          icon={DeleteIcon}
          action={text.deleting.confirm}
          rowName={pattern.name}
          onClick={() => setDeleting(pattern)}
        />
      </Box>
    </Section>
  );

  return (
    <>
      <Typography>{text.intro}</Typography>
      <Fetched query={query}>
        {(patterns) => (
          <>
            {patterns.length < MAX_OWN_PATTERNS ? (
              <Button
                variant="contained"
                startIcon={<AddIcon />}
                sx={{ justifySelf: 'start' }}
                onClick={() => setEditing({})}
              >
                {text.add}
              </Button>
            ) : (
              <Alert severity="info">
                {refusalText(refusal('ownPatternsFull', MAX_OWN_PATTERNS))}
              </Alert>
            )}
            {patterns.length === 0 && (
              <Typography sx={{ color: 'text.secondary' }}>{text.none}</Typography>
            )}
            <Box
              sx={{
                display: 'grid',
                gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 20rem), 1fr))',
                alignItems: 'start',
                gap: 2,
                overflowWrap: 'anywhere',
              }}
            >
              {patterns.map(tileOf)}
            </Box>
          </>
        )}
      </Fetched>
      {editing && <PatternDialog {...editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          text={text.deleting}
          onConfirm={(idempotencyKey) => remove({ params: { id: deleting.id }, idempotencyKey })}
          onClose={() => setDeleting(undefined)}
        >
          <Typography>{text.deleteNote(deleting.name)}</Typography>
        </ConfirmDialog>
      )}
    </>
  );
}
