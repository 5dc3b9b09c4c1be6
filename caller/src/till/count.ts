import { fromBirr, parseTypedBirr, sum, times, toBirr } from '@bingo-hall/shared/money';

/** The notes of the Birr, largest first. */
export const NOTES_BIRR = [200, 100, 50, 10, 5];

/** How many of each note, as typed. Coins are typed as their sum. */
export type TypedCount = Readonly<Partial<Record<number | 'coins', string>>>;

const MAX_OF_A_NOTE = 100_000;

/** The sum in Birr, or else the first box that cannot be read. An empty box is none. */
export function addUpNotes(typed: TypedCount): { birr: number } | { unreadable: string } {
  const amounts = [];
  for (const note of [...NOTES_BIRR, 'coins' as const]) {
    const text = typed[note]?.trim() ?? '';
    const number = text === '' ? 0 : (parseTypedBirr(text) ?? Infinity);
    if (number > MAX_OF_A_NOTE || (note !== 'coins' && !Number.isInteger(number))) {
      return { unreadable: text };
    }
    amounts.push(note === 'coins' ? fromBirr(number) : times(fromBirr(note), number));
  }
  return { birr: toBirr(sum(amounts)) };
}
