import type { Santim } from '@bingo-hall/shared/money';
import { computed, signal } from '@preact/signals';
import { held } from './held';
import { isOffline } from './line';

/** What the wallet held when it could not pay for a game. The reserve pays until it holds more. */
export const shortWallet = signal<Santim>();

export const isInUse = computed(
  () => held.value !== undefined && (isOffline.value || shortWallet.value !== undefined),
);

/** False once the browser has refused to keep this site's storage when the disk runs short. */
export const isStorageKept = signal(true);
