import { Typography } from '@mui/material';
import { isValidElement, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTexts } from '../i18n';
import { TitledDialog, useDialog } from '../ui';
import { ActionForm, type ActionFormProps } from './ActionForm';

export interface FormDialogProps<Values> extends Omit<ActionFormProps<Values>, 'onCancel'> {
  /** What the form is about, which follows its title. */
  readonly subject?: string;
  readonly maxWidth?: 'xs' | 'sm' | number;
}

/** Closes when its write is done. If `onSubmit` gives a dialog, that one follows. */
export function FormDialog<Values extends FieldValues>(
  props: FormDialogProps<Values>,
): ReactElement {
  const show = useDialog();
  const text = useTexts(`forms.${props.name}`, props.args);
  const title = [text('title'), props.subject].filter(Boolean).join(': ');
  async function submit(values: Values, key: string): Promise<void> {
    const next = await props.onSubmit(values, key);
    show(isValidElement(next) ? next : undefined);
  }
  return (
    <TitledDialog title={title} maxWidth={props.maxWidth ?? 'xs'} onClose={() => show()}>
      {text('about') && <Typography gutterBottom>{text('about')}</Typography>}
      <ActionForm {...props} onSubmit={submit} onCancel={() => show()} />
    </TitledDialog>
  );
}
