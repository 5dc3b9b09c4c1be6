import type { AnswerOf } from '@bingo-hall/shared/contract';
import { MAX_BOARDS, type Board } from '@bingo-hall/shared/patterns';
import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Button, TextField, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Located } from '../api';
import { FieldRow, LineInput, NATIVE_SELECT, optionsOf, SaveDialog } from '../forms';
import { useTranslate, type Translate } from '../i18n';
import { Row, RowButton, useLeaveWarning } from '../ui';
import { BoardInput } from './BoardInput';
import { UsualLength } from './UsualLength';

export type OwnPattern = Located<AnswerOf<'createPattern'>>;

export function neededText(needed: number, boards: number, t: Translate): string {
  if (boards === 1) return t('patterns.needs.one');
  return t(needed === boards ? 'patterns.needs.all' : 'patterns.needs.any', { needed, boards });
}

export function PatternForm({ pattern }: { readonly pattern?: OwnPattern }): ReactElement {
  const t = useTranslate();
  const [firstBoards] = useState<Board[]>(pattern?.boards ?? [0]);
  const [boards, setBoards] = useState(firstBoards);
  const [chosenNeeded, setNeeded] = useState(pattern?.needed ?? 1);
  const needed = Math.min(chosenNeeded, boards.length);
  const choices = Object.fromEntries(
    boards.map((_, index) => [index + 1, neededText(index + 1, boards.length, t)]),
  );
  useLeaveWarning(boards !== firstBoards && t('common.leaving.typed'));

  function boardAt(board: Board, index: number): ReactElement {
    const label = t('patterns.board', { number: index + 1 });
    const remove = (): void => setBoards(boards.filter((_, place) => place !== index));
    return (
      <div key={index}>
        <Row sx={{ height: 40 }}>
          <Typography sx={{ flex: 1 }}>{label}</Typography>
          {boards.length > 1 && (
            <RowButton
              icon={Delete}
              label="patterns.removeBoard"
              rowName={label}
              onClick={remove}
            />
          )}
        </Row>
        <BoardInput
          label={label}
          board={board}
          onChange={(change) =>
            setBoards((all) => all.map((each, at) => (at === index ? change(each) : each)))
          }
        />
      </div>
    );
  }

  return (
    <SaveDialog
      resource="patterns"
      record={pattern}
      maxWidth={920}
      defaultValues={{ name: pattern?.name }}
      transform={({ name }) => ({ name, boards, needed })}
    >
      <FieldRow>
        <LineInput
          source="name"
          label="common.name"
          helperText="patterns.nameHint"
          isRequired
          autoFocus
        />
        <TextField
          {...NATIVE_SELECT}
          label={t('patterns.needed')}
          value={needed}
          onChange={({ target }) => setNeeded(Number(target.value))}
        >
          {optionsOf(choices)}
        </TextField>
      </FieldRow>
      <Typography variant="body2" sx={{ mt: 1 }}>
        {t('patterns.drawHint')}
      </Typography>
      <Row sx={{ alignItems: 'end', gap: '4px 20px', mb: 2 }}>
        {boards.map(boardAt)}
        {boards.length < MAX_BOARDS && (
          <Button
            variant="outlined"
            startIcon={<Add />}
            sx={{ mt: 1 }}
            onClick={() => setBoards([...boards, 0])}
          >
            {t('patterns.addBoard')}
          </Button>
        )}
      </Row>
      <UsualLength boards={boards} needed={needed} />
    </SaveDialog>
  );
}
