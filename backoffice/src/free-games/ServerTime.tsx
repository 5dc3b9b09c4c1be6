import { addisDay, addisTime } from '@bingo-hall/shared/calendar';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTextIn } from '../calendar/use-calendar';
import { useText } from '../i18n/use-text';
import { useTicking, type ClockProps } from './clock';
import { TEXT } from './text';

export function ServerTime({
  now,
  isSynced,
}: ClockProps & { readonly isSynced: boolean }): ReactElement {
  const text = useText(TEXT);
  const [ethiopian, gregorian] = [useTextIn('ethiopian'), useTextIn('gregorian')];
  const time = useTicking(now, 1000);
  const seconds = String(time.getUTCSeconds()).padStart(2, '0');
  return (
    <Typography
      role="timer"
      variant="body2"
      sx={{ fontVariantNumeric: 'tabular-nums', '& span': { display: 'inline-block' } }}
    >
      <b>{isSynced ? text.serverTime : text.localTime}:</b>{' '}
      <span>{ethiopian.instant(time.toISOString())}</span>{' '}
      <span>
        ({gregorian.day(addisDay(time))}, {addisTime(time)}:{seconds})
      </span>
    </Typography>
  );
}
