import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/text';
import './dialog.css';
import { IconButton } from './IconButton';
import { ToastList } from './ToastList';
import { openDialogCount } from './toasts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. Focus goes to the child marked `autofocus`. */
export function Dialog({ title, onClose, class: kind = '', children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    openDialogCount.value++;
    return () => {
      openDialogCount.value--;
      // Whoever closed it early has already put the focus where they want it.
      const focused = dialog?.open ? opener : document.activeElement;
      dialog?.close();
      // Chromium hands the focus back to a text box but not the caret, and drops the next key.
      if (focused instanceof HTMLElement) {
        focused.blur();
        focused.focus({ preventScroll: true });
      }
    };
  }, []);

  return (
    <dialog ref={ref} class={`dialog ${kind}`} aria-label={title} onCancel={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label={t().close} onClick={onClose} />
      </header>
      {children}
      <ToastList />
    </dialog>
  );
}
