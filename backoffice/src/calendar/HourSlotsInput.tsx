import { DAY_PERIODS, formatTime, hoursOf, toEthiopianTime } from '@bingo-hall/shared/calendar';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';
import { TogglesInput } from './TogglesInput';
import { useCalendar, useTextIn } from './use-calendar';
import type { CalendarInputProps } from './use-draft-input';

/** The form's value is a list of `HH:00` on the 24-hour clock. */
export function HourSlotsInput(props: CalendarInputProps): ReactElement {
  const text = useText(TEXT);
  const [calendar] = useCalendar();
  const ethiopian = useTextIn('ethiopian');
  const rows = DAY_PERIODS.map((period) => ({
    title: text.periods[period],
    toggles: hoursOf(period).map((hour24) => {
      const time = formatTime(hour24);
      const ethiopianTime = `${toEthiopianTime(time).hour}:00`;
      const [first, second] =
        calendar === 'ethiopian' ? [ethiopianTime, time] : [time, ethiopianTime];
      return {
        value: time,
        name: `${ethiopian.time(time)} (${time})`,
        face: (
          <>
            {first}
            <small>{second}</small>
          </>
        ),
      };
    }),
  }));
  return <TogglesInput {...props} rows={rows} />;
}
