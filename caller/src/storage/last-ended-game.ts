import type { Winner } from '@bingo-hall/shared/plan';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import type { Levy } from '@bingo-hall/shared/tax';
import { json, readStored, stored } from './stored';

export interface EndedGame {
  readonly id: string;
  /** Undefined when the server numbers no games. */
  readonly number: number | undefined;
  readonly deployment: Deployment;
  /** Whose it is. The next hall to sign in must not show it as its own. */
  readonly hallKey: string;
  readonly isWrongSetup?: boolean;
  /** Whom to pay. It is dropped when the next game starts. */
  readonly payouts?: readonly Winner[];
  /** These two are for the winners' slips. */
  readonly startedAt?: string;
  readonly prizeTax?: Levy;
}

const KEY = 'lastEndedGame';
const CODEC = json((value): value is EndedGame => {
  const { id, deployment, payouts = [] } = (value ?? {}) as Partial<EndedGame>;
  return (
    typeof id === 'string' &&
    Array.isArray(payouts) &&
    DEPLOYMENTS.some((each) => each === deployment)
  );
});

/** The game whose draw a player may want to check. Its End may still be waiting in the outbox. */
export const lastEndedGame = stored(KEY, CODEC);

export function setPayouts(payouts: readonly Winner[] | undefined): void {
  lastEndedGame.value &&= { ...lastEndedGame.value, payouts };
}

/** Another tab may play the next game, and this one must not go on naming winners who are paid. */
export function followOtherTabs(): () => void {
  function follow({ key }: StorageEvent): void {
    if (key === KEY) lastEndedGame.value = readStored(KEY, CODEC);
  }
  window.addEventListener('storage', follow);
  return () => window.removeEventListener('storage', follow);
}
