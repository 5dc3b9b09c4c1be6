import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { ActionForm, type ActionFormProps } from '../../ui/ActionForm';
import { TitledDialog } from '../../ui/TitledDialog';
import { useToasts } from '../../ui/use-toasts';

/** Without a dialog, it closes the one that is open. */
type ShowDialog = (dialog?: ReactElement) => void;

const DialogContext = createContext<ShowDialog>(() => undefined);

/** Holds the open dialog above the page, so that a row that moves or fails to load takes no form with it. */
export function DialogHost({ children }: { readonly children: ReactNode }): ReactElement {
  const { pathname } = useLocation();
  const [dialog, show] = useState<ReactElement>();
  const [openedAt, setOpenedAt] = useState(pathname);
  if (openedAt !== pathname) {
    setOpenedAt(pathname);
    show(undefined);
  }
  return (
    <DialogContext value={show}>
      {children}
      {dialog}
    </DialogContext>
  );
}

export function useDialog(): ShowDialog {
  return use(DialogContext);
}

interface FormDialogProps<Values> extends Omit<ActionFormProps<Values>, 'onSubmit' | 'onCancel'> {
  readonly title: string;
  readonly doneText?: string;
  readonly maxWidth?: 'xs' | 'sm' | 'md';
  /** May give the dialog that follows. */
  readonly onSubmit: (
    values: Values,
    idempotencyKey: string,
  ) => Promise<ReactElement | undefined> | Promise<void>;
}

export function FormDialog<Values extends FieldValues>(
  props: FormDialogProps<Values>,
): ReactElement {
  const { title, doneText, maxWidth = 'xs', onSubmit, ...form } = props;
  const [show, toasts] = [useDialog(), useToasts()];

  async function submit(values: Values, idempotencyKey: string): Promise<void> {
    const next = await onSubmit(values, idempotencyKey);
    if (doneText) toasts.done(doneText);
    show(next ?? undefined);
  }
  return (
    <TitledDialog title={title} maxWidth={maxWidth} onClose={() => show()}>
      <ActionForm {...form} onSubmit={submit} onCancel={() => show()} />
    </TitledDialog>
  );
}
