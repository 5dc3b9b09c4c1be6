import { Button, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { useCatalogue } from '../i18n';
import { otherCalendar } from './calendars';
import { useCalendar } from './use-calendar';

export function CalendarSwitch(): ReactElement {
  const text = useCatalogue().calendar;
  const [calendar, choose] = useCalendar();
  return (
    <Tooltip title={text.switchFrom[calendar]}>
      <Button
        color="inherit"
        size="small"
        aria-label={`${text.eras[calendar]} ${text.switchFrom[calendar]}`}
        onClick={() => choose(otherCalendar(calendar))}
        sx={{ minWidth: 40, flexShrink: 0, whiteSpace: 'nowrap' }}
      >
        {text.eras[calendar]}
      </Button>
    </Tooltip>
  );
}
