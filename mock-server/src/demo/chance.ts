import { randomInt } from 'node:crypto';

export function oneIn(times: number): boolean {
  return randomInt(times) === 0;
}

export function pick<Item>(items: readonly Item[]): Item {
  return items[randomInt(items.length)] as Item;
}

export function sample<Item>(items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from({ length: count }).flatMap(() => left.splice(randomInt(left.length), 1));
}
