import { z } from 'zod';
import { oneOf } from './fields';

/** What a new owner sets up, in the order of the dashboard's list. */
export const FIRST_STEPS = ['cards', 'voice', 'cashiers', 'reserve', 'television'] as const;
export type FirstStep = (typeof FIRST_STEPS)[number];

const steps = z.array(
  z.object({ step: oneOf(FIRST_STEPS), state: oneOf(['open', 'done', 'skipped']) }),
);

export const firstStepSchemas = {
  firstSteps: { response: steps },
  /** If no step is then open, the list is put away for good. */
  skipFirstSteps: {
    body: z.object({ steps: z.array(oneOf(FIRST_STEPS)).max(50) }),
    response: steps,
  },
};
