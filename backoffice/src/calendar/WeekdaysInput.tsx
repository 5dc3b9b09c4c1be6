import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';
import { TogglesInput } from './TogglesInput';
import type { CalendarInputProps } from './use-draft-input';

/** The form's value is a list of day indexes, where Sunday is 0. */
export function WeekdaysInput(props: CalendarInputProps): ReactElement {
  const { weekdays, shortWeekdays } = useText(TEXT);
  const toggles = weekdays.map((name, value) => ({ value, name, face: shortWeekdays[value] }));
  return <TogglesInput {...props} rows={[{ toggles }]} />;
}
