import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useWrites } from '../providers/use-writes';
import { comingHour, type ClockProps } from './clock';
import { FutureTimeInput, type GameTime } from './FutureTimeInput';
import { ScheduleForm } from './ScheduleForm';
import { TEXT } from './text';

export function SingleForm({ now }: ClockProps): ReactElement {
  const text = useText(TEXT);
  const { save } = useWrites(RESOURCES.freeGames);
  return (
    <ScheduleForm<GameTime>
      defaultValues={{ scheduledDateTime: comingHour(now()) }}
      schedule={(time) => save(time).then(() => 1)}
    >
      <FutureTimeInput label={text.when} now={now} />
    </ScheduleForm>
  );
}
