import { addDays, weekdayOf, type Day } from '@bingo-hall/shared/calendar';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useCalendarText, useOtherCalendarText } from '../calendar/use-calendar';
import { useText } from '../i18n/use-text';
import { Fetched } from '../ui/Fetched';
import { TitledDialog } from '../ui/TitledDialog';
import { TEXT } from './text';
import { useDailyCounts } from './use-daily-counts';

export const COMING_DAYS = 45;

interface DayCellProps {
  readonly day: Day;
  readonly count: number;
  readonly isToday: boolean;
}

function DayCell({ day, count, isToday }: DayCellProps): ReactElement {
  const text = useText(TEXT);
  const [chosen, other] = [useCalendarText(), useOtherCalendarText()];
  return (
    <Box
      component="li"
      aria-current={isToday ? 'date' : undefined}
      sx={{
        gridColumn: { md: weekdayOf(day) + 1 },
        px: 0.75,
        py: 0.5,
        border: 1,
        borderRadius: 1,
        borderColor: count > 0 ? 'primary.main' : 'divider',
        typography: 'caption',
        lineHeight: 1.35,
        color: 'text.secondary',
      }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between' }}>
        {isToday ? <b>{text.today}</b> : chosen.weekday(weekdayOf(day))}{' '}
        {count > 0 && (
          <Box component="b" sx={{ color: 'primary.main' }}>
            {text.freeCount(count)}
          </Box>
        )}
      </Box>
      <Typography variant="body2" sx={{ color: 'text.primary', fontWeight: 600 }}>
        {chosen.shortDay(day)}
      </Typography>
      {other.shortDay(day)}
    </Box>
  );
}

interface ComingDaysDialogProps {
  readonly today: Day;
  readonly onClose: () => void;
}

export function ComingDaysDialog({ today, onClose }: ComingDaysDialogProps): ReactElement {
  const title = useText(TEXT).nextDays(COMING_DAYS);
  const query = useDailyCounts({ startDate: today, endDate: addDays(today, COMING_DAYS - 1) });
  const days = Array.from({ length: COMING_DAYS }, (_, index) => addDays(today, index));
  return (
    <TitledDialog title={title} maxWidth="md" onClose={onClose}>
      <Fetched query={query}>
        {(counts) => (
          <Box
            component="ol"
            aria-label={title}
            // With nothing else in it to focus, the keyboard could not scroll the list.
            tabIndex={0}
            sx={{
              display: 'grid',
              gridTemplateColumns: {
                xs: 'repeat(auto-fill, minmax(6.4rem, 1fr))',
                md: 'repeat(7, 1fr)',
              },
              gap: 0.5,
              m: 0,
              p: 0,
              listStyle: 'none',
            }}
          >
            {days.map((day) => (
              <DayCell key={day} day={day} count={counts.get(day) ?? 0} isToday={day === today} />
            ))}
          </Box>
        )}
      </Fetched>
    </TitledDialog>
  );
}
