// How a game's events are stored: all in one JSON text, in which a called ball is only its times.
// Released databases hold this format, so it may be added to but never changed.
import type { GameEvent } from '@bingo-hall/shared/games';

export interface StoredEvent {
  readonly type: GameEvent['type'];
  readonly calls: number;
  readonly card: number | null;
  /** Null for a call, which is nobody's decision. */
  readonly cashier_id: string | null;
  /** False when it came through isWinner or a bare End, and so is not in the caller's own list. */
  readonly isFromCaller: boolean;
  /** By the caller's clock, in milliseconds since 1970. */
  readonly happenedAt: number;
  /** The same, by the server's. */
  readonly receivedAt: number;
}

/** The time since the event before, and by how much longer than that one it took to arrive. */
type Times = [gapMs: number, slowerMs: number];
type Details = [
  type: GameEvent['type'],
  calls: number,
  isFromCaller: 0 | 1,
  card?: number | null,
  cashierId?: string,
];
type Packed = Times | [...Times, ...Details];

function detailsOf({ type, calls, isFromCaller, card, cashier_id }: StoredEvent): Details {
  const from = isFromCaller ? 1 : 0;
  if (cashier_id !== null) return [type, calls, from, card, cashier_id];
  return card === null ? [type, calls, from] : [type, calls, from, card];
}

export function packEvents(events: readonly StoredEvent[]): string {
  let happenedAt = 0;
  let receivedAt = 0;
  let lastCall = 0;
  const packed = events.map((event): Packed => {
    const gapMs = event.happenedAt - happenedAt;
    const times: Times = [gapMs, event.receivedAt - receivedAt - gapMs];
    const isCall = event.type === 'called';
    const isNextBall = isCall && event.isFromCaller && event.calls === lastCall + 1;
    ({ happenedAt, receivedAt } = event);
    if (isCall) lastCall = event.calls;
    return isNextBall ? times : [...times, ...detailsOf(event)];
  });
  return JSON.stringify(packed);
}

/** Null stands for a game in which nothing has happened yet. */
export function unpackEvents(text: string | null): StoredEvent[] {
  let happenedAt = 0;
  let receivedAt = 0;
  let lastCall = 0;
  return (JSON.parse(text ?? '[]') as Packed[]).map((packed) => {
    const [gapMs, slowerMs, type = 'called', calls = lastCall + 1, from = 1] = packed;
    const [, , , , , card = null, cashier_id = null] = packed;
    happenedAt += gapMs;
    receivedAt += gapMs + slowerMs;
    if (type === 'called') lastCall = calls;
    return { type, calls, card, cashier_id, isFromCaller: from === 1, happenedAt, receivedAt };
  });
}
