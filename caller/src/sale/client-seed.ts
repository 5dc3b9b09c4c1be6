import { randomKey } from '../platform/random-key';
import { storedPerHall } from '../session/per-hall';
import { plainText } from '../storage/stored';

/** What a player has given for the coming draw. While it is empty, a random one is sent. */
export const clientSeed = storedPerHall('clientSeed', plainText, '');

/** 16 hex digits: 64 bits, and short enough to show on the live screen. */
export const randomSeed = (): string => randomKey().slice(0, 16);

/** A game's seed if a player gave it, and otherwise nothing. */
export const playersSeed = (seed = ''): string => (/^[\da-f]{16}$/.test(seed) ? '' : seed);
