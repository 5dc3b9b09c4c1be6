import { useNotify } from 'react-admin';
import { UnfinishedWriteError } from '../api';
import { useLabel } from '../i18n';
import { useErrorText } from './use-error-text';

const WARNING_TOAST_MS = 10_000;

interface Toasts {
  readonly done: (message: string | undefined) => void;
  readonly warn: (message: string) => void;
  readonly failed: (what: string | undefined, error: unknown) => void;
}

export function useToasts(): Toasts {
  const notify = useNotify();
  const label = useLabel();
  const errorText = useErrorText();
  const warn = (message: string): void =>
    notify(message, { type: 'warning', multiLine: true, autoHideDuration: WARNING_TOAST_MS });
  return {
    warn,
    done(message) {
      if (message) notify(message, { type: 'success' });
    },
    failed(what, error) {
      const reason = errorText(error);
      // It is not called a failure, since it may have been done.
      if (error instanceof UnfinishedWriteError) warn(reason);
      else notify(what ? `${label(what)}: ${reason}` : reason, { type: 'error' });
    },
  };
}
