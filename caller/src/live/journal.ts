import { ballLabel, type Ball } from '@bingo-hall/shared/cards';
import { applyEvent, refuseEvent, replay } from '@bingo-hall/shared/games';
import type { GameEvent, Standing } from '@bingo-hall/shared/games';
import type { Refusal } from '@bingo-hall/shared/refusals';
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { OpenGame } from './game-store';

type Action = { type: 'checked' | 'locked'; card: number } | { type: 'withdrawn' };

/** What has happened in a game. Every change to it is one more event. */
export interface Journal {
  readonly events: ReadonlySignal<readonly GameEvent[]>;
  readonly standing: ReadonlySignal<Standing>;
  readonly calledBalls: ReadonlySignal<readonly Ball[]>;
  /** Undefined when the calling is over: after the last ball, or once the house has won. */
  readonly nextBall: ReadonlySignal<Ball | undefined>;
  readonly hasHouseWon: ReadonlySignal<boolean>;
  readonly recordCall: () => void;
  readonly refusalOf: (action: Action) => Refusal | undefined;
  /** Gives the reason when the rules do not allow it. */
  readonly record: (action: Action) => Refusal | undefined;
}

export function createJournal({ game, events: past }: OpenGame): Journal {
  const events = signal(past);
  const standing = signal(replay(game, past));
  const calls = computed(() => standing.value.calls);
  const lastCall = game.houseWin ? game.winningCalls : game.balls.length;
  const nextBall = computed(() => (calls.value < lastCall ? game.balls[calls.value] : undefined));

  function eventOf(action: Action): GameEvent {
    return { ...action, calls: calls.peek(), at: new Date().toISOString() };
  }

  function append(event: GameEvent): Refusal | undefined {
    const refusal = refuseEvent(game, standing.peek(), event);
    if (refusal) return refusal;
    batch(() => {
      standing.value = applyEvent(game, standing.peek(), event);
      events.value = [...events.peek(), event];
    });
    return undefined;
  }

  return {
    events,
    standing,
    nextBall,
    hasHouseWon: computed(() => game.houseWin && nextBall.value === undefined),
    calledBalls: computed(() => game.balls.slice(0, calls.value)),
    refusalOf: (action) => refuseEvent(game, standing.peek(), eventOf(action)),
    record: (action) => append(eventOf(action)),
    recordCall() {
      const ball = nextBall.peek();
      if (ball === undefined) return;
      const at = new Date().toISOString();
      append({ type: 'called', ball: ballLabel(ball), calls: calls.peek() + 1, at });
    },
  };
}
