import { useState, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ActionForm, type ActionFormProps } from '../forms';
import { useTranslate } from '../i18n';
import { useToasts } from '../ui';

interface ScheduleFormProps<Values> extends Pick<ActionFormProps<Values>, 'confirm' | 'children'> {
  readonly defaultValues: Values;
  /** Emptied once games are scheduled, or a second press would give them away again. */
  readonly emptied: Partial<Values>;
  /** Fewer are added than planned where a time already has its free game. */
  readonly schedule: (values: Values, key: string) => Promise<{ planned: number; added: number }>;
}

/** What the three ways of scheduling have in common. */
export function ScheduleForm<Values extends FieldValues>(
  props: ScheduleFormProps<Values>,
): ReactElement {
  const { defaultValues, emptied, schedule, ...form } = props;
  const t = useTranslate();
  const toasts = useToasts();
  const [{ round, start }, setForm] = useState({ round: 0, start: defaultValues });
  async function submit(values: Values, key: string): Promise<void> {
    const { planned, added } = await schedule(values, key);
    if (added < planned) toasts.warn(t('freeGames.skipped', { added, skipped: planned - added }));
    else
      toasts.done(t(added === 1 ? 'freeGames.created' : 'freeGames.createdMany', { count: added }));
    setForm({ round: round + 1, start: { ...values, ...emptied } });
  }
  return (
    <ActionForm name="schedule" key={round} {...form} defaultValues={start} onSubmit={submit} />
  );
}
