import { addisDay, addisTime } from '@bingo-hall/shared/calendar';
import { FREE_GAME_WINDOW_MS } from '@bingo-hall/shared/free-games';
import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import HistoryIcon from '@mui/icons-material/History';
import { Paper, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList, useListContext } from 'react-admin';
import { useTextIn } from '../calendar';
import { FormDialog } from '../forms';
import { useTranslate } from '../i18n';
import { ListTable, type Column } from '../lists';
import { canUse, useApi } from '../providers';
import { DialogButton, Note, Page, PageTabs, Rows } from '../ui';
import { BulkForm } from './BulkForm';
import { useServerClock, useTicking, type ClockProps } from './clock';
import { COMING_DAYS, ComingDaysDialog } from './ComingDaysDialog';
import { SOONEST_FIRST, type FreeGame } from './free-game';
import { HistoryDialog } from './HistoryDialog';
import { RandomForm } from './RandomForm';
import { ScheduledRow } from './ScheduledRow';
import { SingleForm } from './SingleForm';

function ServerTime({ now, isSynced }: ClockProps & { readonly isSynced: boolean }): ReactElement {
  const t = useTranslate();
  const time = useTicking(now, 1000);
  const seconds = String(time.getUTCSeconds()).padStart(2, '0');
  return (
    <Typography
      role="timer"
      variant="body2"
      sx={{ fontVariantNumeric: 'tabular-nums', '& span': { display: 'inline-block' } }}
    >
      <b>{t(isSynced ? 'freeGames.serverTime' : 'freeGames.localTime')}:</b>{' '}
      <span>{useTextIn('ethiopian').instant(time.toISOString())}</span>{' '}
      <span>
        ({useTextIn('gregorian').day(addisDay(time))}, {addisTime(time)}:{seconds})
      </span>
    </Typography>
  );
}

function CancelAllButton(): ReactElement {
  const api = useApi();

  const dialog = <FormDialog name="cancelFreeGames" onSubmit={() => api.cancelAllFreeGames({})} />;
  return (
    <DialogButton
      variant="text"
      size="small"
      color="error"
      disabled={useListContext().total === 0}
      label="forms.cancelFreeGames.submit"
      dialog={dialog}
    />
  );
}

export default function FreeGameList(): ReactElement {
  const t = useTranslate();
  const { now, isSynced } = useServerClock();
  const maySchedule = canUse('scheduleFreeGame');
  const actions = (
    <>
      <DialogButton
        startIcon={<CalendarMonth />}
        label={t('freeGames.nextDays', { days: COMING_DAYS })}
        dialog={<ComingDaysDialog now={now} />}
      />
      <DialogButton
        startIcon={<HistoryIcon />}
        label="freeGames.history"
        dialog={<HistoryDialog />}
      />
    </>
  );
  // One cell on screen, so that a row's form has the whole width of a phone.
  const columns: Column<FreeGame>[] = [
    {
      label: 'freeGames.when',
      type: 'instant',
      value: 'scheduledDateTime',
      render: (game) => <ScheduledRow game={game} now={now} />,
    },
    {
      label: 'common.status',
      only: 'export',
      value: ({ status }) => t(`freeGames.statuses.${status}`),
    },
  ];
  return (
    <Page actions={actions}>
      <div>
        <ServerTime now={now} isSynced={isSynced} />
        <Note sx={{ mt: 0.5 }}>
          {t('freeGames.about', { minutes: FREE_GAME_WINDOW_MS / 60_000 })}
        </Note>
      </div>
      {maySchedule && (
        <Paper variant="outlined" sx={{ p: 2, pt: 0 }}>
          <Rows sx={{ gap: 1.5 }}>
            <PageTabs
              tabs={{
                single: ['freeGames.modes.single', <SingleForm now={now} />],
                bulk: ['freeGames.modes.bulk', <BulkForm now={now} />],
                random: ['freeGames.modes.random', <RandomForm now={now} />],
              }}
            />
          </Rows>
        </Paper>
      )}
      <InfiniteList sort={SOONEST_FIRST} disableSyncWithLocation>
        <ListTable
          name="freeGames"
          columns={columns}
          actions={maySchedule && <CancelAllButton />}
        />
      </InfiniteList>
    </Page>
  );
}
