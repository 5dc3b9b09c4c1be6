import type { Day } from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Note } from '../ui';
import type { CalendarText } from './formatters';
import { useCalendarText, useOtherCalendarText } from './use-calendar';

interface BothCalendarsProps {
  readonly value: string;
  readonly format: keyof Pick<CalendarText, 'day' | 'instant'>;
}

function BothCalendars({ value, format }: BothCalendarsProps): ReactElement {
  const chosen = useCalendarText();
  const other = useOtherCalendarText();
  return (
    <Box component="time" dateTime={value} sx={{ display: 'inline-block', whiteSpace: 'nowrap' }}>
      {chosen[format](value)}{' '}
      <Note as="span" sx={{ display: 'block', fontSize: '0.75rem', lineHeight: 1.2 }}>
        {other[format](value)}
      </Note>
    </Box>
  );
}

export function DayText({ day }: { readonly day: Day }): ReactElement {
  return <BothCalendars value={day} format="day" />;
}

export function InstantText({ instant }: { readonly instant: string }): ReactElement {
  return <BothCalendars value={instant} format="instant" />;
}
