import { useNotify } from 'react-admin';
import { useErrorText } from '../i18n/use-error-text';
import { UnfinishedWriteError } from '../providers/write-errors';

const WARNING_TOAST_MS = 10_000;

interface Toasts {
  readonly done: (message: string) => void;
  readonly warn: (message: string) => void;
  readonly failed: (what: string | undefined, error: unknown) => void;
}

export function useToasts(): Toasts {
  const [notify, errorText] = [useNotify(), useErrorText()];
  const warn = (message: string): void =>
    notify(message, { type: 'warning', multiLine: true, autoHideDuration: WARNING_TOAST_MS });
  return {
    warn,
    done: (message) => notify(message, { type: 'success' }),
    failed(what, error) {
      const reason = errorText(error);
      // It is not called a failure, since it may have been done.
      if (error instanceof UnfinishedWriteError) warn(reason);
      else notify(what ? `${what}: ${reason}` : reason, { type: 'error' });
    },
  };
}
