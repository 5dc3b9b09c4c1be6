import { addisDay } from '@bingo-hall/shared/calendar';
import { refuseTime } from '@bingo-hall/shared/free-games';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Confirm, required } from 'react-admin';
import { DateTimeInput, DayShortcuts } from '../calendar';
import { useFieldRule } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { useApi } from '../providers';
import { comingHour, movedTo, type ClockProps } from './clock';
import { scheduledOn, type FreeGame, type GameTime } from './free-game';
import { ScheduleForm } from './ScheduleForm';

export function FutureTimeInput(props: ClockProps & { readonly label: string }): ReactElement {
  const { label, now } = props;
  const rule = useFieldRule<GameTime>((time) => refuseTime(time.scheduledDateTime, now()));
  return (
    <DateTimeInput
      source="scheduledDateTime"
      label={label}
      validate={[required(), rule('scheduledDateTime')]}
    />
  );
}

/**
 * `confirm` gives true at once for a free time, and otherwise the answer to `question`. A game
 * that is `moved` is not in its own way.
 */
export function useTakenTimeQuestion(moved?: FreeGame): {
  confirm: (time: GameTime) => Promise<boolean>;
  question: ReactNode;
} {
  const api = useApi();
  const { taken } = useCatalogue().freeGames;
  const [asking, setAsking] = useState<{ resolve: (isWanted: boolean) => void }>();

  async function confirm({ scheduledDateTime }: GameTime): Promise<boolean> {
    const time = new Date(scheduledDateTime);
    const games = await scheduledOn(api, { startDate: addisDay(time), endDate: addisDay(time) });
    const isTaken = games.some(
      (game) => game.id !== moved?.id && Date.parse(game.scheduledDateTime) === time.getTime(),
    );
    return !isTaken || new Promise((resolve) => setAsking({ resolve }));
  }
  function answer(isWanted: boolean): void {
    asking?.resolve(isWanted);
    setAsking(undefined);
  }
  return {
    confirm,
    question: asking && (
      <Confirm isOpen {...taken} onConfirm={() => answer(true)} onClose={() => answer(false)} />
    ),
  };
}

export function SingleForm({ now }: ClockProps): ReactElement {
  const api = useApi();
  const { confirm, question } = useTakenTimeQuestion();
  return (
    <ScheduleForm<GameTime>
      defaultValues={{ scheduledDateTime: comingHour(now()) }}
      emptied={{ scheduledDateTime: '' }}
      confirm={confirm}
      schedule={(body, key) =>
        api.scheduleFreeGame({ body, key }).then(() => ({ planned: 1, added: 1 }))
      }
    >
      <DayShortcuts<GameTime>
        now={now}
        valuesFor={({ startDate }, { scheduledDateTime: time }) => ({
          scheduledDateTime: movedTo(startDate, time || comingHour(now())),
        })}
      />
      <FutureTimeInput label={useTranslate()('freeGames.when')} now={now} />
      {question}
    </ScheduleForm>
  );
}
