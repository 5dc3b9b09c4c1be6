import { ballLabel, type Ball, type Card, type Face } from '../cards';
import { judge, lineJustCompleted, type Pattern, type Verdict } from '../patterns';
import { refusal, type Refusal } from '../refusals';

/** `calls` is how many balls had been called, and `at` is an ISO 8601 instant. */
export type GameEvent = { readonly calls: number; readonly at: string } & (
  | { readonly type: 'called'; readonly ball: string }
  | { readonly type: 'checked' | 'locked'; readonly card: number }
  | { readonly type: 'withdrawn' | 'ended' }
);

/** What claims are judged against. */
export interface Table {
  readonly balls: readonly Ball[];
  readonly patterns: readonly Pattern[];
  /** The cards that were sold. */
  readonly cards: readonly Card[];
  readonly houseWin: boolean;
  /** A card wins only with a line that the last ball completed. */
  readonly lastBallOnly: boolean;
}

export interface Claim {
  readonly card: number;
  readonly calls: number;
  readonly verdict: Verdict;
  readonly isWinner: boolean;
  /** Complete, but under the last-ball rule too late. */
  readonly isLate: boolean;
  readonly isAfterEnd: boolean;
}

/** Where a game stands after its events. The caller and the server reach it the same way. */
export interface Standing {
  readonly calls: number;
  readonly claims: readonly Claim[];
  readonly lockedCards: readonly number[];
  /** The cards found winning at the lowest call count at which any was. */
  readonly win: { readonly calls: number; readonly cards: readonly number[] } | undefined;
  readonly hasWithdrawnWin: boolean;
  readonly isEnded: boolean;
}

const UNPLAYED: Standing = {
  calls: 0,
  claims: [],
  lockedCards: [],
  win: undefined,
  hasWithdrawnWin: false,
  isEnded: false,
};

export function faceOf({ cards }: Pick<Table, 'cards'>, card: number): Face {
  const face = cards.find(({ number }) => number === card)?.face;
  if (!face) throw new RangeError(`Card ${card} is not on the table`);
  return face;
}

export function replay(table: Table, events: readonly GameEvent[]): Standing {
  return events.reduce((standing, event) => applyEvent(table, standing, event), UNPLAYED);
}

export function refuseEvent(
  table: Table,
  standing: Standing,
  event: GameEvent,
): Refusal | undefined {
  if (event.type === 'called') {
    const due = standing.calls + 1;
    return event.calls === due
      ? refuseCall(table, due, event.ball)
      : refusal('callOutOfOrder', event.calls, due);
  }
  if (event.type !== 'checked' && event.type !== 'locked') return undefined;

  const { card } = event;
  if (!table.cards.some(({ number }) => number === card)) return refusal('cardNotPlaying');
  if (standing.lockedCards.includes(card)) {
    return refusal(event.type === 'locked' ? 'cardAlreadyLocked' : 'cardLocked');
  }
  const lastClaim = standing.claims.findLast((claim) => claim.card === card);
  return event.type === 'locked' && lastClaim?.isWinner !== false
    ? refusal('lockNeedsFailedClaim')
    : undefined;
}

/** Refuses a ball that is not the one drawn at that call. */
export function refuseCall({ balls }: Table, call: number, label: string): Refusal | undefined {
  const drawn = balls[call - 1];
  return drawn !== undefined && ballLabel(drawn) === label
    ? undefined
    : refusal('forgedCall', call);
}

/** Takes an event that `refuseEvent` has let through. After the end, none changes the outcome. */
export function applyEvent(table: Table, standing: Standing, event: GameEvent): Standing {
  if (event.type === 'checked') return applyClaim(table, standing, event.card, event.calls);
  if (event.type === 'called') return { ...standing, calls: event.calls };
  if (standing.isEnded) return standing;

  switch (event.type) {
    case 'locked':
      return { ...standing, lockedCards: [...standing.lockedCards, event.card] };
    case 'withdrawn':
      return standing.win ? { ...standing, win: undefined, hasWithdrawnWin: true } : standing;
    case 'ended':
      return { ...standing, isEnded: true };
  }
}

function judgeClaim(table: Table, card: number, calls: number): Omit<Claim, 'isAfterEnd'> {
  const [face, called] = [faceOf(table, card), table.balls.slice(0, calls)];
  const first = judge(face, table.patterns, called);
  const line = table.lastBallOnly ? lineJustCompleted(face, table.patterns, called) : undefined;
  const verdict: Verdict = line ? { isComplete: true, line, completedAtCall: calls } : first;
  const isLate = table.lastBallOnly && first.isComplete && !line;
  return {
    card,
    calls,
    verdict,
    isLate,
    isWinner: verdict.isComplete && !isLate && !table.houseWin,
  };
}

function applyClaim(table: Table, standing: Standing, card: number, calls: number): Standing {
  const claim = { ...judgeClaim(table, card, calls), isAfterEnd: standing.isEnded };
  const noted = { ...standing, claims: [...standing.claims, claim] };
  if (standing.isEnded) return noted;

  return {
    ...noted,
    win: claim.isWinner ? withWinner(standing.win, claim) : standing.win,
  };
}

function withWinner(win: Standing['win'], { card, calls }: Claim): Standing['win'] {
  if (!win || calls < win.calls) return { calls, cards: [card] };
  if (calls > win.calls || win.cards.includes(card)) return win;
  return { calls, cards: [...win.cards, card] };
}
