import { useNotify } from 'react-admin';
import { useErrorText } from '../i18n/use-error-text';

interface Toasts {
  readonly done: (message: string) => void;
  readonly failed: (what: string, error: unknown) => void;
}

export function useToasts(): Toasts {
  const [notify, errorText] = [useNotify(), useErrorText()];
  return {
    done: (message) => notify(message, { type: 'success' }),
    failed: (what, error) => notify(`${what}: ${errorText(error)}`, { type: 'error' }),
  };
}
