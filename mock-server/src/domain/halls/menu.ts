import type { AnswerOf } from '@bingo-hall/shared/contract';
import { toBirr, type Santim } from '@bingo-hall/shared/money';
import type { HallRow } from '../../db/tables';

/** Whatever is left out is as in a new hall, and so follows a later release. */
export interface StoredMenu {
  readonly quickBets?: Santim[];
  readonly callSpeeds?: number[];
  readonly hiddenPatterns?: string[];
  readonly favouritePatterns?: string[];
}

export function storedMenuOf({ menu }: HallRow): StoredMenu {
  return JSON.parse(menu ?? '{}') as StoredMenu;
}

export function menuChangesOf(hall: HallRow): AnswerOf<'nextGame'>['menu'] {
  if (hall.menu === null) return undefined;
  const menu = storedMenuOf(hall);
  return { ...menu, quickBets: menu.quickBets?.map(toBirr) };
}
