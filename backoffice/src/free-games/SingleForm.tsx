import type { ReactElement } from 'react';
import { DayShortcuts } from '../calendar/DayShortcuts';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useWrites } from '../providers/use-writes';
import { comingHour, movedTo, type ClockProps } from './clock';
import { FutureTimeInput, type GameTime } from './FutureTimeInput';
import { ScheduleForm } from './ScheduleForm';
import { TEXT } from './text';
import { useTakenTimeQuestion } from './use-taken-time-question';

export function SingleForm({ now }: ClockProps): ReactElement {
  const text = useText(TEXT);
  const { save } = useWrites(RESOURCES.freeGames);
  const { confirm, question } = useTakenTimeQuestion();
  return (
    <ScheduleForm<GameTime>
      defaultValues={{ scheduledDateTime: comingHour(now()) }}
      emptied={{ scheduledDateTime: '' }}
      schedule={(time, idempotencyKey) =>
        save(time, undefined, idempotencyKey).then(() => ({ planned: 1, added: 1 }))
      }
      confirm={confirm}
    >
      <DayShortcuts<GameTime>
        now={now}
        valuesFor={({ startDate }, { scheduledDateTime: time }) => ({
          scheduledDateTime: movedTo(startDate, time || comingHour(now())),
        })}
      />
      <FutureTimeInput label={text.when} now={now} />
      {question}
    </ScheduleForm>
  );
}
