import { expect, it } from 'vitest';
import { spokenVerdict } from './spoken-verdict';

const WON = { isWinner: true, isLate: false };
const LATE = { isWinner: false, isLate: true };
const LOST = { isWinner: false, isLate: false };

it.each([
  [WON, 'regular', 0, ['late'], ['winner']],
  [WON, 'regular', 5000, [], ['winner', 'bonus']],
  [WON, 'jackpot', 0, [], ['winner', 'jackpot']],
  [LOST, 'jackpot', 5000, ['late'], ['not-winner']],
  [LATE, 'regular', 5000, ['late'], ['late']],
  [LATE, 'regular', 0, [], ['not-winner']],
])(
  '%o in a %s game with a bonus of %i and the extras %j is %j',
  (claim, kind, bonus, has, said) => {
    const clips = new Map(has.map((name) => [name, {}]));
    expect(spokenVerdict(claim, { kind, bonus }, clips)).toEqual(said);
  },
);
