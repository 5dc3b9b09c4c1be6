import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/text';
import { Dialog } from './Dialog';

interface FormDialogProps {
  readonly title: string;
  readonly submitLabel: string;
  /** Reports its own failures. The dialog stays as it is until `onClose` is called. */
  readonly onSubmit: () => Promise<void>;
  readonly onClose: () => void;
  /** What was sent cannot be edited while its outcome is unknown. */
  readonly isFrozen?: boolean;
  readonly children: ComponentChildren;
}

export function FormDialog(props: FormDialogProps): JSX.Element {
  const [isBusy, setIsBusy] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    setIsBusy(true);
    void props.onSubmit().finally(() => setIsBusy(false));
  }

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <fieldset class="stack" disabled={props.isFrozen}>
          {props.children}
        </fieldset>
        <footer>
          <button type="button" onClick={props.onClose}>
            {t().cancel}
          </button>
          <button type="submit" class="primary" disabled={isBusy}>
            {props.submitLabel}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
