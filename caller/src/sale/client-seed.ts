import { t } from '../i18n/text';
import { storedPerHall } from '../session/per-hall';
import { randomKey } from '../platform/random-key';
import { remote, type Remote } from '../session/remote';
import { api } from '../session/session';
import { plainText } from '../storage/stored';
import { warn } from '../ui/toasts';

/** What a player has given for the coming draw. While it is empty, a random one is sent. */
export const clientSeed = storedPerHall('clientSeed', plainText, '');

/** 16 hex digits: 64 bits, and short enough to show on the live screen. */
export const randomSeed = (): string => randomKey().slice(0, 16);

/** A game's seed if a player gave it, and otherwise nothing. */
export const playersSeed = (seed = ''): string => (/^[\da-f]{16}$/.test(seed) ? '' : seed);

/** Undefined on a backend whose draws cannot be checked. */
export async function fetchCommitment(): Promise<string | undefined> {
  if (!(await api().supports('draw-proof'))) return undefined;
  return (await api().call('commitment')).seedHash;
}

/** Players may have noted the one on screen, so it is never replaced without a word. */
export function loadCommitment(): Remote<string | undefined> {
  let shown: string | undefined;
  return remote(async () => {
    const fetched = await fetchCommitment();
    if (shown && fetched !== shown) warn(t().commitment.changed);
    return (shown = fetched);
  });
}
