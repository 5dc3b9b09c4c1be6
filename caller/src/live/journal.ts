import { ballLabel, type Ball } from '@bingo-hall/shared/cards';
import { applyEvent, refuseEvent, replay } from '@bingo-hall/shared/games';
import type { Claim, GameEvent, Standing } from '@bingo-hall/shared/games';
import type { Refusal } from '@bingo-hall/shared/refusals';
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { OpenGame } from '../storage/records';

type Action = { type: 'checked' | 'locked'; card: number } | { type: 'withdrawn' };

/** What has happened in a game. Every change to it is one more event. */
export interface Journal {
  readonly events: ReadonlySignal<readonly GameEvent[]>;
  readonly standing: ReadonlySignal<Standing>;
  readonly calledBalls: ReadonlySignal<readonly Ball[]>;
  /** Undefined when the calling is over: after the last ball, or once the house has won. */
  readonly nextBall: ReadonlySignal<Ball | undefined>;
  readonly hasHouseWon: ReadonlySignal<boolean>;
  /** The cards that another device found winning, and may have paid. */
  readonly winsElsewhere: ReadonlySignal<readonly number[]>;
  readonly recordCall: () => void;
  /** For balls that the hall has heard from another device. */
  readonly recordCallsUpTo: (calls: number) => void;
  /**
   * Counts another device's claim, and gives it if it wins and is news. It becomes no event here,
   * since the server has it already.
   */
  readonly adoptWin: (claim: Pick<Claim, 'card' | 'calls'>) => Claim | undefined;
  readonly refusalOf: (action: Action) => Refusal | undefined;
  /** Gives the reason when the rules do not allow it. */
  readonly record: (action: Action) => Refusal | undefined;
}

export function createJournal({ game, events: past }: OpenGame): Journal {
  const events = signal(past);
  const standing = signal(replay(game, past));
  const calls = computed(() => standing.value.calls);
  const winsElsewhere = signal<readonly number[]>([]);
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

  function recordCall(): void {
    const ball = nextBall.peek();
    if (ball === undefined) return;
    const at = new Date().toISOString();
    append({ type: 'called', ball: ballLabel(ball), calls: calls.peek() + 1, at });
  }

  function recordCallsUpTo(last: number): void {
    batch(() => {
      for (let call = calls.peek(); call < last; call++) recordCall();
    });
  }

  return {
    ...{ winsElsewhere, recordCall, recordCallsUpTo },
    events,
    standing,
    nextBall,
    hasHouseWon: computed(() => game.houseWin && nextBall.value === undefined),
    calledBalls: computed(() => game.balls.slice(0, calls.value)),
    refusalOf: (action) => refuseEvent(game, standing.peek(), eventOf(action)),
    record: (action) => append(eventOf(action)),
    adoptWin(made) {
      const event = { ...made, type: 'checked', at: '' } as const;
      const claim = replay(game, [event]).claims[0];
      if (!claim?.isWinner || winsElsewhere.peek().includes(made.card)) return undefined;
      recordCallsUpTo(made.calls);
      standing.value = applyEvent(game, standing.peek(), event);
      winsElsewhere.value = [...winsElsewhere.peek(), made.card];
      return claim;
    },
  };
}
