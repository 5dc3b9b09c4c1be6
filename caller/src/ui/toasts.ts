import { signal } from '@preact/signals';

export interface Toast {
  readonly tone: 'success' | 'error';
  readonly text: string;
}

const MAX_TOASTS = 20;
const LIFE_MS = { success: 5000, error: 5000 };
/** Shorter, since here they cover what the hall is watching. */
const LIVE_LIFE_MS = { success: 2000, error: 4000 };

export const toasts = signal<readonly Toast[]>([]);
export const isOnLiveScreen = signal(false);

export function dismiss(gone: Toast): void {
  toasts.value = toasts.peek().filter((each) => each !== gone);
}

export function toast(tone: Toast['tone'], text: string): void {
  const added: Toast = { tone, text };
  toasts.value = [...toasts.peek().filter((each) => each.text !== text), added].slice(-MAX_TOASTS);
  setTimeout(() => dismiss(added), (isOnLiveScreen.peek() ? LIVE_LIFE_MS : LIFE_MS)[tone]);
}
