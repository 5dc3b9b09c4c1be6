import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useWrites } from '../providers/use-writes';
import { ActionForm } from '../ui/ActionForm';
import { TitledDialog } from '../ui/TitledDialog';
import { useToasts } from '../ui/use-toasts';
import { TEXT } from './text';

/** Just fits the widest field, the hours. */
const WIDTH_PX = 768;

export interface EditorProps<Row> {
  /** Without one, the form makes a new one. */
  readonly record: Row | undefined;
  readonly onClose: () => void;
}

interface SaveDialogProps<Values> extends EditorProps<{ readonly id: string }> {
  readonly kind: 'bonuses' | 'presets';
  readonly defaultValues: Values;
  readonly bodyOf: (values: Values) => object;
  readonly children: ReactNode;
}

export function SaveDialog<Values extends FieldValues>(
  props: SaveDialogProps<Values>,
): ReactElement {
  const { kind, record, defaultValues, bodyOf, onClose, children } = props;
  const [{ [kind]: text, kinds }, common] = [useText(TEXT), useText(COMMON)];
  const toasts = useToasts();
  const { save } = useWrites(RESOURCES[kind]);

  async function submit(values: Values, idempotencyKey: string): Promise<void> {
    await save(bodyOf(values), record, idempotencyKey);
    toasts.done(record ? text.updated : text.created);
    onClose();
  }

  return (
    <TitledDialog title={record ? text.edit : text.create} maxWidth={WIDTH_PX} onClose={onClose}>
      <Typography variant="body2" sx={{ mb: 1, color: 'text.secondary' }}>
        {kinds}
      </Typography>
      <ActionForm
        defaultValues={defaultValues}
        submitLabel={common.save}
        failureText={text.saveFailed}
        onSubmit={submit}
        onCancel={onClose}
      >
        {children}
      </ActionForm>
    </TitledDialog>
  );
}
