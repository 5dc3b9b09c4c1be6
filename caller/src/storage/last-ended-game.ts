import type { Winner } from '@bingo-hall/shared/plan';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { json, stored } from './stored';

export interface EndedGame {
  readonly id: string;
  /** Undefined when the server numbers no games. */
  readonly number: number | undefined;
  readonly deployment: Deployment;
  /** Whose it is. The next hall to sign in must not show it as its own. */
  readonly hallKey: string;
  /** Whom to pay. It is dropped when the next game starts. */
  readonly payouts?: readonly Winner[];
}

/** The game whose draw a player may want to check. Its End may still be waiting in the outbox. */
export const lastEndedGame = stored(
  'lastEndedGame',
  json((value): value is EndedGame => {
    const { id, deployment, payouts = [] } = (value ?? {}) as Partial<EndedGame>;
    return (
      typeof id === 'string' &&
      Array.isArray(payouts) &&
      DEPLOYMENTS.some((each) => each === deployment)
    );
  }),
);

export function setPayouts(payouts: readonly Winner[] | undefined): void {
  lastEndedGame.value &&= { ...lastEndedGame.value, payouts };
}
