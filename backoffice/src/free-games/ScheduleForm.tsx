import type { ReactElement, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { ActionForm } from '../ui/ActionForm';
import { useToasts } from '../ui/use-toasts';
import { TEXT } from './text';

interface ScheduleFormProps<Values> {
  readonly defaultValues: Values;
  /** Resolves to how many games were scheduled. */
  readonly schedule: (values: Values) => Promise<number>;
  readonly children: ReactNode;
}

/** What the three modes have in common. */
export function ScheduleForm<Values extends FieldValues>(
  props: ScheduleFormProps<Values>,
): ReactElement {
  const text = useText(TEXT);
  const toasts = useToasts();

  async function submit(values: Values): Promise<void> {
    try {
      const count = await props.schedule(values);
      toasts.done(count === 1 ? text.created : text.createdMany(count));
    } catch (error) {
      toasts.failed(text.createFailed, error);
      throw error;
    }
  }

  return (
    <ActionForm defaultValues={props.defaultValues} submitLabel={text.schedule} onSubmit={submit}>
      {props.children}
    </ActionForm>
  );
}
