import type { AnswerOf } from '@bingo-hall/shared/contract';
import { DEFAULT_CALL_SPEEDS_MS } from '@bingo-hall/shared/menu';
import { effect } from '@preact/signals';
import { storedPerHall } from '../session/per-hall';
import { callSpeedMs } from '../storage/preferences';
import { json } from '../storage/stored';

export type Menu = NonNullable<AnswerOf<'nextGame'>['menu']>;

// Whatever is too broken for this test throws, and is then read as nothing.
const isMenu = (value: unknown): value is Menu =>
  Object.values(value as Menu).every((list) => list.length > 0 && Array.isArray(list));

/** What the owner has changed of the quick bets, speeds and patterns, as setup last heard it. */
export const menu = storedPerHall<Menu>('menu', json(isMenu), {});

/** Remembered, since on a slow line a game can be created before the hall's rules have come. */
export const sellsLateCards = storedPerHall<boolean>(
  'lateCards',
  json((value) => value === true),
  false,
);

export const callSpeedsMs = (): number[] => menu.value.callSpeeds ?? DEFAULT_CALL_SPEEDS_MS;

// A speed that is not on offer gives way to the next slower one, or else to the slowest.
effect(() => {
  const speeds = callSpeedsMs();
  callSpeedMs.value = speeds.find((ms) => ms >= callSpeedMs.value) ?? Math.max(...speeds);
});
