import type { AnswerOf } from '@bingo-hall/shared/contract';
import { MAX_BOARDS, type Board } from '@bingo-hall/shared/patterns';
import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Box, Button, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { required, TextInput } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { FieldRow } from '../ui/FieldRow';
import { useLeaveWarning } from '../ui/LeaveGuard';
import { RowButton } from '../ui/RowButton';
import { TitledDialog } from '../ui/TitledDialog';
import { useToasts } from '../ui/use-toasts';
import { BoardInput } from './BoardInput';
import { TEXT } from './text';
import { UsualLength } from './UsualLength';

export type OwnPattern = AnswerOf<'createPattern'>;

interface PatternDialogProps {
  /** Absent for a new one. */
  readonly pattern?: OwnPattern;
  readonly onClose: () => void;
}

export function PatternDialog({ pattern, onClose }: PatternDialogProps): ReactElement {
  const [text, common, toasts] = [useText(TEXT), useText(COMMON), useToasts()];
  const [create, update] = [useApiAction('createPattern'), useApiAction('updatePattern')];
  const [firstBoards] = useState<Board[]>(pattern?.boards ?? [0]);
  const [boards, setBoards] = useState(firstBoards);
  const [chosenNeeded, setNeeded] = useState(pattern?.needed ?? 1);
  const needed = Math.min(chosenNeeded, boards.length);
  useLeaveWarning(boards !== firstBoards && common.leaving.typed);

  async function save({ name }: { name: string }, idempotencyKey: string): Promise<void> {
    const request = { body: { name, boards, needed }, idempotencyKey };
    await (pattern ? update({ params: { id: pattern.id }, ...request }) : create(request));
    toasts.done(text.saved);
    onClose();
  }

  return (
    <TitledDialog title={pattern ? text.editTitle : text.add} maxWidth={920} onClose={onClose}>
      <ActionForm
        defaultValues={{ name: pattern?.name }}
        submitLabel={common.save}
        onSubmit={save}
        onCancel={onClose}
      >
        <FieldRow>
          <TextInput
            source="name"
            label={text.name}
            helperText={text.nameHint}
            validate={required()}
            autoFocus
          />
          <TextField
            select
            label={text.needed}
            value={needed}
            slotProps={{ select: { native: true } }}
            onChange={({ target }) => setNeeded(Number(target.value))}
          >
            {boards.map((_, index) => (
              <option key={index} value={index + 1}>
                {text.rule(index + 1, boards.length)}
              </option>
            ))}
          </TextField>
        </FieldRow>
        <Typography variant="body2" sx={{ mt: 1 }}>
          {text.drawHint}
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: '4px 20px', mb: 2 }}>
          {boards.map((board, index) => (
            <div key={index}>
              <Box sx={{ display: 'flex', alignItems: 'center', height: 40 }}>
                <Typography sx={{ flex: 1 }}>{text.board(index + 1)}</Typography>
                {boards.length > 1 && (
                  <RowButton
                    icon={DeleteIcon}
                    action={text.removeBoard}
                    rowName={text.board(index + 1)}
                    onClick={() => setBoards(boards.filter((_, place) => place !== index))}
                  />
                )}
              </Box>
              <BoardInput
                label={text.board(index + 1)}
                board={board}
                onChange={(change) =>
                  setBoards((all) => all.map((each, at) => (at === index ? change(each) : each)))
                }
              />
            </div>
          ))}
          {boards.length < MAX_BOARDS && (
            <Button
              variant="outlined"
              startIcon={<AddIcon />}
              sx={{ mt: 1 }}
              onClick={() => setBoards([...boards, 0])}
            >
              {text.addBoard}
            </Button>
          )}
        </Box>
        <UsualLength boards={boards} needed={needed} />
      </ActionForm>
    </TitledDialog>
  );
}
