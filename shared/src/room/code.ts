import type { RandomBelow } from '../draw';
import { DEPLOYMENTS, type Deployment } from '../sites';

/** Crockford's base 32. It has no I, L or O, so those can be read as the digits that they resemble. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const ROOM_CODE_LENGTH = 6;

/** The place of the first sign names the deployment, so two deployments never make the same code. */
export function newRoomCode(deployment: Deployment, below: RandomBelow): string {
  const { length: count } = DEPLOYMENTS;
  const first = below(SIGNS.length / count) * count + DEPLOYMENTS.indexOf(deployment);
  const rest = Array.from({ length: ROOM_CODE_LENGTH - 1 }, () => below(SIGNS.length));
  return [first, ...rest].map((place) => SIGNS[place]).join('');
}

export function deploymentOfCode(code: string): Deployment {
  return DEPLOYMENTS[SIGNS.indexOf(code.charAt(0)) % DEPLOYMENTS.length] ?? '1';
}

/** Reads a code as it is typed with a remote. Undefined for what cannot be one. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s-]/g, '')
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0');
  const isCode =
    code.length === ROOM_CODE_LENGTH && code.split('').every((sign) => SIGNS.includes(sign));
  return isCode ? code : undefined;
}
