import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { RandomBelow } from '@bingo-hall/shared/draw';

/** Every id, token and seed comes from here, so that the simulation can replay a run. */
export interface Random {
  /** A UUID. */
  readonly id: () => string;
  /** 256 bits, in hex. */
  readonly hex: () => string;
  readonly below: RandomBelow;
}

/** The only source that the product uses. No request, flag or setting can choose another. */
export const SECURE_RANDOM: Random = {
  id: () => randomUUID(),
  hex: () => randomBytes(32).toString('hex'),
  below: (bound) => randomInt(bound),
};
