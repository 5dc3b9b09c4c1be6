import { signal } from '@preact/signals';

export interface Toast {
  readonly tone: 'success' | 'error';
  readonly text: string;
}

const MAX_TOASTS = 20;
const LIFE_MS = { success: 5000, error: 5000 };
/** Shorter, since here they cover what the hall is watching. */
const LIVE_LIFE_MS = { success: 2000, error: 4000 };

const WARNING_LIFE_MS = 30_000;

export const toasts = signal<readonly Toast[]>([]);
export const isOnLiveScreen = signal(false);
/** A modal dialog covers the whole page, so while one is open the toasts show inside it. */
export const openDialogCount = signal(0);

export function dismiss(gone: Toast): void {
  toasts.value = toasts.peek().filter((each) => each !== gone);
}

function show(added: Toast, lifeMs: number): void {
  const others = toasts.peek().filter((each) => each.text !== added.text);
  toasts.value = [...others, added].slice(-MAX_TOASTS);
  setTimeout(() => dismiss(added), lifeMs);
}

export function toast(tone: Toast['tone'], text: string): void {
  show({ tone, text }, (isOnLiveScreen.peek() ? LIVE_LIFE_MS : LIFE_MS)[tone]);
}

/** For news that changes what is paid out: it stays long enough not to be missed. */
export function warn(text: string): void {
  show({ tone: 'error', text }, WARNING_LIFE_MS);
}
