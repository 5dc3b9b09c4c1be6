import { createHash } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { SECURE_RANDOM } from './random';

// No 0, 1, i, l or o: these secrets are read off a screen and typed by hand.
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Such as `k7mp-3xqa-w9fd`: 59 bits. */
export function readableSecret(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => READABLE[SECURE_RANDOM.below(READABLE.length)]).join('');
  return [group(), group(), group()].join('-');
}

export function sha256Hex(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Slow on purpose. Call it outside transactions, which would hold up every other request. */
export function hashSecret(secret: string): Promise<string> {
  return hash(secret);
}

/** Takes as long with no hash as with a wrong secret, so that timing gives no username away. */
export async function matchesSecret(secret: string, known: string | undefined): Promise<boolean> {
  if (known !== undefined) return verify(known, secret);
  await hash(secret);
  return false;
}
