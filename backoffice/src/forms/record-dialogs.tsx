import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { CanAccess, CreateBase, EditBase, useDelete, useSaveContext } from 'react-admin';
import type { RaRecord } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import type { FormName, TextArgs } from '../i18n';
import { RowButton } from '../ui';
import { FormDialog, type FormDialogProps } from './FormDialog';

/** Its forms are `RESOURCE-create`, `RESOURCE-edit` and `RESOURCE-delete` in the catalogue. */
type Editable = 'bonuses' | 'presets' | 'patterns' | 'voices';

interface SaveDialogProps<Values> extends Omit<FormDialogProps<Values>, 'name' | 'onSubmit'> {
  readonly resource: Editable | 'shifts' | 'cashiers' | 'people' | 'tax-rules';
  /** Without one, the form makes a new record. */
  readonly record?: RaRecord;
  /** Turns what was typed into what is sent. */
  readonly transform?: (values: Values) => object;
  readonly onSaved?: (saved: never) => unknown;
}

function SaveForm<Values extends FieldValues>(props: SaveDialogProps<Values>): ReactElement {
  const { save } = useSaveContext();
  const submit = (values: Values, key: string): Promise<unknown> =>
    new Promise<never>((onSuccess, onError) => {
      void save?.(props.transform?.(values) ?? values, { meta: { key }, onSuccess, onError });
    }).then(props.onSaved);
  const name = `${props.resource}-${props.record ? 'edit' : 'create'}` as FormName;
  return <FormDialog {...props} name={name} onSubmit={submit} />;
}

/** Creates or edits a record of a resource. */
export function SaveDialog<Values extends FieldValues>(
  props: SaveDialogProps<Values>,
): ReactElement {
  const { resource, record } = props;
  const form = <SaveForm {...props} />;
  if (!record) return <CreateBase resource={resource}>{form}</CreateBase>;
  // The list has given the whole record, and most resources have no route for a single one.
  const queryOptions = { enabled: false, initialData: record };
  return (
    <EditBase
      resource={resource}
      id={record.id}
      mutationMode="pessimistic"
      queryOptions={queryOptions}
    >
      {form}
    </EditBase>
  );
}

interface DeleteButtonProps {
  readonly resource: Editable | 'tax-rules';
  readonly record: RaRecord & { readonly name: string };
  /** For the question before deleting, beside the record's name. */
  readonly args?: TextArgs;
  readonly deleteDialog?: ReactElement;
}

function DeleteDialog({ resource, record, args }: DeleteButtonProps): ReactElement {
  const [remove] = useDelete(resource, undefined, { returnPromise: true });
  const submit = (_: unknown, key: string): Promise<unknown> =>
    remove(resource, { id: record.id, meta: { key } });
  return (
    <FormDialog
      name={`${resource}-delete`}
      args={{ ...args, name: record.name }}
      onSubmit={submit}
    />
  );
}

export function DeleteButton(props: DeleteButtonProps): ReactElement {
  const { resource, record, deleteDialog = <DeleteDialog {...props} /> } = props;
  return (
    <CanAccess resource={resource} action="delete" record={record}>
      <RowButton icon={Delete} label="common.delete" rowName={record.name} dialog={deleteDialog} />
    </CanAccess>
  );
}

interface EditButtonsProps extends DeleteButtonProps {
  readonly resource: Editable;
  readonly form: ReactElement;
}

export function EditButtons({ form, ...props }: EditButtonsProps): ReactElement {
  return (
    <Box sx={{ whiteSpace: 'nowrap' }}>
      <RowButton icon={Edit} label="common.edit" rowName={props.record.name} dialog={form} />
      <DeleteButton {...props} />
    </Box>
  );
}
