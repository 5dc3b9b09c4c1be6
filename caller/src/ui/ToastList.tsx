import type { JSX } from 'preact';
import './toast-list.css';
import { dismiss, toasts } from './toasts';

export function ToastList(): JSX.Element {
  return (
    <div class="toasts">
      {toasts.value.map((toast) => (
        <p
          key={toast.text}
          class={`toast ${toast.tone}`}
          role={toast.tone === 'error' ? 'alert' : 'status'}
          onClick={() => dismiss(toast)}
        >
          {toast.text}
        </p>
      ))}
    </div>
  );
}
