import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { byCardNumber, type Card } from '../cards';
import type { GameKind } from '../games/kinds';
import type { Pattern } from '../patterns';

/** Saved on every game. Any change to the bytes below, or to their use, needs a new version. */
export const DRAW_VERSION = 1;

/** Everything that a draw follows from. */
export interface DrawTerms {
  /** 32 bytes, in hex. */
  readonly serverSeed: string;
  readonly clientSeed: string;
  readonly kind: GameKind;
  readonly patterns: readonly Pattern[];
  readonly cards: readonly Card[];
  /** The cards that the house picks its own from. Empty in every other kind. */
  readonly unsoldCards: readonly Card[];
}

const word = (n: number): number[] => [n >>> 24, (n >>> 16) & 255, (n >>> 8) & 255, n & 255];
const list = (items: readonly number[][]): number[] => word(items.length).concat(...items);
const card = ({ number, face }: Card): number[] => [...word(number), ...face];

function text(value: string): number[] {
  const bytes = utf8ToBytes(value);
  return [...word(bytes.length), ...bytes];
}

function pattern({ name, needed, boards }: Pattern): number[] {
  return [...text(name), ...word(needed), ...list(boards.map(word))];
}

/** Sorts every list, so that the order in which things were chosen cannot change the draw. */
export function canonicalTerms(terms: DrawTerms): DrawTerms {
  return {
    ...terms,
    patterns: terms.patterns
      .map((each) => ({ ...each, boards: [...each.boards].sort((a, b) => a - b) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
    cards: [...terms.cards].sort(byCardNumber),
    unsoldCards: [...terms.unsoldCards].sort(byCardNumber),
  };
}

/** The key of the draw's random numbers. docs/draw.md gives the byte layout. */
export function drawKey(canonical: DrawTerms): Uint8Array {
  return sha256(
    Uint8Array.from([
      ...text('bingo-hall draw'),
      ...word(DRAW_VERSION),
      ...hexToBytes(canonical.serverSeed),
      ...text(canonical.clientSeed),
      ...text(canonical.kind),
      ...list(canonical.patterns.map(pattern)),
      ...list(canonical.cards.map(card)),
      ...list(canonical.unsoldCards.map(card)),
    ]),
  );
}

/** The commitment to a seed: the SHA-256 of its 32 bytes, in hex. */
export function seedHashOf(serverSeed: string): string {
  return bytesToHex(sha256(hexToBytes(serverSeed)));
}
