import { useState, type ReactElement, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { UnfinishedWriteError } from '../providers/write-errors';
import { ActionForm } from '../ui/ActionForm';
import { useToasts } from '../ui/use-toasts';
import { TEXT } from './text';

/** Fewer are added than planned where a time already has its free game. */
interface Scheduled {
  readonly planned: number;
  readonly added: number;
}

interface ScheduleFormProps<Values> {
  readonly defaultValues: Values;
  /** Emptied once games are scheduled, or a second press would give them away again. */
  readonly emptied: Partial<Values>;
  readonly schedule: (values: Values, idempotencyKey: string) => Promise<Scheduled>;
  readonly confirm?: (values: Values) => Promise<boolean>;
  readonly children: ReactNode;
}

/** What the three modes have in common. */
export function ScheduleForm<Values extends FieldValues>(
  props: ScheduleFormProps<Values>,
): ReactElement {
  const text = useText(TEXT);
  const toasts = useToasts();
  const [{ round, start }, setForm] = useState({ round: 0, start: props.defaultValues });

  async function submit(values: Values, idempotencyKey: string): Promise<void> {
    try {
      const { planned, added } = await props.schedule(values, idempotencyKey);
      if (added < planned) toasts.warn(text.skipped(added, planned - added));
      else toasts.done(added === 1 ? text.created : text.createdMany(added));
      setForm({ round: round + 1, start: { ...values, ...props.emptied } });
    } catch (error) {
      if (!(error instanceof UnfinishedWriteError)) toasts.failed(text.createFailed, error);
      throw error;
    }
  }

  return (
    <ActionForm
      key={round}
      defaultValues={start}
      submitLabel={text.schedule}
      confirm={props.confirm}
      onSubmit={submit}
    >
      {props.children}
    </ActionForm>
  );
}
