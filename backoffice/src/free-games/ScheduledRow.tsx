import { addisTime } from '@bingo-hall/shared/calendar';
import { FREE_GAME_WINDOW_MS } from '@bingo-hall/shared/free-games';
import Edit from '@mui/icons-material/EditOutlined';
import EventBusy from '@mui/icons-material/EventBusyOutlined';
import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { InstantText, useCalendarText } from '../calendar';
import { ActionForm, FormDialog } from '../forms';
import { useTranslate } from '../i18n';
import { canUse, useApi } from '../providers';
import { Note, RowButton } from '../ui';
import { useTicking, type ClockProps } from './clock';
import type { FreeGame, GameTime } from './free-game';
import { FutureTimeInput, useTakenTimeQuestion } from './SingleForm';

const STATUS_TICK_MS = 10_000;

interface RowProps extends ClockProps {
  readonly game: FreeGame;
}

/** It follows the clock, since the list may stay open past the game's time. */
function Status({ game, now }: RowProps): ReactElement {
  const t = useTranslate();
  const time = useTicking(now, STATUS_TICK_MS).getTime();
  const start = Date.parse(game.scheduledDateTime);
  const deadline = start + FREE_GAME_WINDOW_MS;
  const until = useCalendarText().time(addisTime(new Date(deadline)));
  if (time < start || time > deadline) return <Note>{t('freeGames.statuses.scheduled')}</Note>;
  return <Note sx={{ color: 'success.main' }}>{t('freeGames.dueUntil', { time: until })}</Note>;
}

const focusFirstField = (form: HTMLElement | null): void => form?.querySelector('input')?.focus();

function MoveForm({ game, now, onClose }: RowProps & { onClose: () => void }): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const { confirm, question } = useTakenTimeQuestion(game);
  return (
    <Box ref={focusFirstField} sx={{ py: 1 }}>
      <ActionForm<GameTime>
        name="moveFreeGame"
        defaultValues={{ scheduledDateTime: game.scheduledDateTime }}
        confirm={confirm}
        onSubmit={(body) => api.moveFreeGame({ params: { id: game._id }, body }).then(onClose)}
        onCancel={onClose}
      >
        <FutureTimeInput label={t('freeGames.newTime')} now={now} />
        {question}
      </ActionForm>
    </Box>
  );
}

export function ScheduledRow({ game, now }: RowProps): ReactElement {
  const api = useApi();

  const rowName = useCalendarText().instant(game.scheduledDateTime);
  const [editing, setEditing] = useState<'not yet' | 'now' | 'over'>('not yet');
  if (editing === 'now')
    return <MoveForm game={game} now={now} onClose={() => setEditing('over')} />;

  const cancelDialog = (
    <FormDialog
      name="cancelFreeGame"
      args={{ time: rowName }}
      onSubmit={() => api.cancelFreeGame({ params: { id: game._id } })}
    />
  );
  return (
    <Box sx={{ display: 'flex', alignItems: 'center' }}>
      <Box
        sx={{
          flex: 1,
          display: 'grid',
          gridTemplateColumns: { sm: '17rem 1fr' },
          alignItems: 'center',
        }}
      >
        <InstantText instant={game.scheduledDateTime} />
        <Status game={game} now={now} />
      </Box>
      {canUse('moveFreeGame') && (
        <>
          <RowButton
            icon={Edit}
            label="common.edit"
            rowName={rowName}
            autoFocus={editing === 'over'}
            onClick={() => setEditing('now')}
          />
          <RowButton
            icon={EventBusy}
            label="forms.cancelFreeGame.submit"
            rowName={rowName}
            dialog={cancelDialog}
          />
        </>
      )}
    </Box>
  );
}
