import { addisTime } from '@bingo-hall/shared/calendar';
import { FREE_GAME_WINDOW_MS } from '@bingo-hall/shared/free-games';
import EditOutlined from '@mui/icons-material/EditOutlined';
import EventBusyOutlined from '@mui/icons-material/EventBusyOutlined';
import { Box, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { InstantText } from '../calendar/DayText';
import { useCalendarText } from '../calendar/use-calendar';
import { useText } from '../i18n/use-text';
import { RowButton } from '../ui/RowButton';
import { useTicking, type ClockProps } from './clock';
import type { FreeGame } from './free-game';
import { MoveForm } from './MoveForm';
import { TEXT } from './text';

const STATUS_TICK_MS = 10_000;

interface GameProps extends ClockProps {
  readonly game: FreeGame;
}

/** It follows the clock, since the list may stay open past the game's time. */
function Status({ game, now }: GameProps): ReactElement {
  const text = useText(TEXT);
  const format = useCalendarText();
  const time = useTicking(now, STATUS_TICK_MS).getTime();
  const start = Date.parse(game.scheduledDateTime);
  const deadline = start + FREE_GAME_WINDOW_MS;
  const isDue = time >= start && time <= deadline;
  return (
    <Typography variant="body2" sx={{ color: isDue ? 'success.main' : 'text.secondary' }}>
      {isDue ? text.dueUntil(format.time(addisTime(new Date(deadline)))) : text.statuses.scheduled}
    </Typography>
  );
}

const focusFirstField = (form: HTMLElement | null): void => form?.querySelector('input')?.focus();

export function ScheduledRow({
  game,
  now,
  onCancel,
}: GameProps & { readonly onCancel: () => void }): ReactElement {
  const text = useText(TEXT);
  const rowName = useCalendarText().instant(game.scheduledDateTime);
  const [editing, setEditing] = useState<'not yet' | 'now' | 'over'>('not yet');

  if (editing === 'now') {
    return (
      <Box ref={focusFirstField} sx={{ py: 1 }}>
        <MoveForm game={game} now={now} onClose={() => setEditing('over')} />
      </Box>
    );
  }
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
      <RowButton
        icon={EditOutlined}
        action={text.edit}
        rowName={rowName}
        autoFocus={editing === 'over'}
        onClick={() => setEditing('now')}
      />
      <RowButton
        icon={EventBusyOutlined}
        action={text.cancelOne.confirm}
        rowName={rowName}
        onClick={onCancel}
      />
    </Box>
  );
}
