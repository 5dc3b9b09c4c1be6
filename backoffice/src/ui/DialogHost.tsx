import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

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
