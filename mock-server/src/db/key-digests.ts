// Every game stores two idempotency keys, so each is kept as two short digests. Released databases
// hold these, so they may never change.
import { hash } from 'node:crypto';

/** 132 bits, which no two keys will share. */
export function keyDigest(accountId: string, key: string): string {
  return hash('sha256', `${accountId} ${key}`, 'base64url').slice(0, 22);
}

/** It only tells apart the requests that one account sent with one key, for which 64 bits do. */
export function shortFingerprint(sha256Hex: string): string {
  return sha256Hex.slice(0, 16);
}
