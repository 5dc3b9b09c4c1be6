/** Card numbers as the first and last of each unbroken run. Most decks are one run. */
export type NumberRuns = readonly (readonly [first: number, last: number])[];

export function runsOf(numbers: readonly number[]): NumberRuns {
  const runs: [number, number][] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const run = runs[runs.length - 1];
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

export function numbersIn(runs: NumberRuns): number[] {
  return runs.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, place) => first + place),
  );
}
