import { addisDay } from '@bingo-hall/shared/calendar';
import { FREE_GAME_WINDOW_MS } from '@bingo-hall/shared/free-games';
import CalendarMonthOutlined from '@mui/icons-material/CalendarMonthOutlined';
import HistoryIcon from '@mui/icons-material/History';
import { Button, Paper, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { Page, PageTabs } from '../ui/Page';
import { BulkForm } from './BulkForm';
import { useServerClock } from './clock';
import { COMING_DAYS, ComingDaysDialog } from './ComingDaysDialog';
import { HistoryDialog } from './HistoryDialog';
import { RandomForm } from './RandomForm';
import { ScheduledList } from './ScheduledList';
import { ServerTime } from './ServerTime';
import { SingleForm } from './SingleForm';
import { TEXT } from './text';

export default function FreeGames(): ReactElement {
  const text = useText(TEXT);
  const { now, isSynced } = useServerClock();
  const [dialog, setDialog] = useState<'days' | 'history'>();
  const close = (): void => setDialog(undefined);

  const actions = (
    <>
      <Button
        variant="outlined"
        startIcon={<CalendarMonthOutlined />}
        onClick={() => setDialog('days')}
      >
        {text.nextDays(COMING_DAYS)}
      </Button>
      <Button variant="outlined" startIcon={<HistoryIcon />} onClick={() => setDialog('history')}>
        {text.history}
      </Button>
    </>
  );
  return (
    <Page title={text.title} actions={actions}>
      <div>
        <ServerTime now={now} isSynced={isSynced} />
        <Typography variant="body2" sx={{ mt: 0.5, color: 'text.secondary' }}>
          {text.about(FREE_GAME_WINDOW_MS / 60_000)}
        </Typography>
      </div>
      <Paper
        variant="outlined"
        sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: 2, pt: 0 }}
      >
        <PageTabs
          tabs={{
            single: { label: text.modes.single, content: <SingleForm now={now} /> },
            bulk: { label: text.modes.bulk, content: <BulkForm now={now} /> },
            random: { label: text.modes.random, content: <RandomForm now={now} /> },
          }}
        />
      </Paper>
      <ScheduledList now={now} />
      {dialog === 'days' && <ComingDaysDialog today={addisDay(now())} onClose={close} />}
      {dialog === 'history' && <HistoryDialog onClose={close} />}
    </Page>
  );
}
