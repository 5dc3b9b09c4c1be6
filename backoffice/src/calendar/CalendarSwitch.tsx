import { Button, Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { otherCalendar } from './calendars';
import { TEXT } from './text';
import { useCalendar } from './use-calendar';

export function CalendarSwitch(): ReactElement {
  const text = useText(TEXT);
  const [calendar, choose] = useCalendar();
  return (
    <Tooltip title={text.switchFrom[calendar]} disableInteractive>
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
