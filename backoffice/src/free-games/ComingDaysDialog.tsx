import { addDays, addisDay, weekdayOf, type Day } from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useCalendarText, useOtherCalendarText } from '../calendar';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import { Fetched, Note, Row, Tiles, TitledDialog, useDialog } from '../ui';
import type { ClockProps } from './clock';
import { scheduledOn } from './free-game';

export const COMING_DAYS = 45;

const CELL = {
  px: 0.75,
  py: 0.5,
  border: 1,
  borderRadius: 1,
  typography: 'caption',
  lineHeight: 1.35,
  color: 'text.secondary',
};

function DayCell(props: { day: Day; count: number; isToday: boolean }): ReactElement {
  const { day, count, isToday } = props;
  const t = useTranslate();
  const chosen = useCalendarText();
  const borderColor = count > 0 ? 'primary.main' : 'divider';
  return (
    <Box
      component="li"
      aria-current={isToday && 'date'}
      sx={{ ...CELL, borderColor, gridColumn: { md: weekdayOf(day) + 1 } }}
    >
      <Row sx={{ gap: 0, justifyContent: 'space-between' }}>
        {isToday ? <b>{t('calendar.today')}</b> : chosen.weekday(weekdayOf(day))}{' '}
        {count > 0 && (
          <Box component="b" sx={{ color: 'primary.main' }}>
            {t('freeGames.freeCount', { count })}
          </Box>
        )}
      </Row>
      <Note sx={{ color: 'text.primary', fontWeight: 600 }}>{chosen.shortDay(day)}</Note>
      {useOtherCalendarText().shortDay(day)}
    </Box>
  );
}

export function ComingDaysDialog({ now }: ClockProps): ReactElement {
  const api = useApi();
  const show = useDialog();
  const title = useTranslate()('freeGames.nextDays', { days: COMING_DAYS });
  const today = addisDay(now());
  const days = Array.from({ length: COMING_DAYS }, (_, index) => addDays(today, index));
  const query = useQuery({
    queryKey: ['free-games', 'coming', today],
    queryFn: () => scheduledOn(api, { startDate: today, endDate: addDays(today, COMING_DAYS - 1) }),
    select: (games) => games.map((game) => addisDay(new Date(game.scheduledDateTime))),
  });
  return (
    <TitledDialog title={title} maxWidth="md" onClose={() => show()}>
      <Fetched query={query}>
        {(taken) => (
          // With nothing else in it to focus, the keyboard could not scroll the list.
          <Tiles
            as="ol"
            aria-label={title}
            tabIndex={0}
            tileWidth="6.4rem"
            sx={{ gap: 0.5, gridTemplateColumns: { md: 'repeat(7, 1fr)' } }}
          >
            {days.map((day) => (
              <DayCell
                key={day}
                day={day}
                count={taken.filter((each) => each === day).length}
                isToday={day === today}
              />
            ))}
          </Tiles>
        )}
      </Fetched>
    </TitledDialog>
  );
}
