import type { Turns } from './turns';

/** An answer whose work is done a step at a time, each in a turn of its own. */
export class InSteps<Answer> {
  readonly #steps: AsyncIterator<void, Answer>;

  constructor(steps: AsyncIterator<void, Answer>) {
    this.#steps = steps;
  }

  async finish(turns: Turns): Promise<Answer> {
    for (;;) {
      const step = await turns.step(() => this.#steps.next());
      if (step.done) return step.value;
    }
  }
}
