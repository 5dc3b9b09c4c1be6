import { z } from 'zod';

const uuid = z.uuid();

/** Other text names no row, and is not looked up: PostgreSQL fails on some, such as a NUL. */
export function isId(text: string): boolean {
  return uuid.safeParse(text).success;
}
