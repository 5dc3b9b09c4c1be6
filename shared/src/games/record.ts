import { ballLabel, type Ball, type Card, type Face } from '../cards';
import { judge, lineJustCompleted, progressOf, type Pattern, type Verdict } from '../patterns';
import { refusal, type Refusal } from '../refusals';
import { meetsCondition, type EarnedBonus, type WinBonus } from './win-bonuses';

/** `calls` is how many balls had been called, and `at` is an ISO 8601 instant. */
export type GameEvent = { readonly calls: number; readonly at: string } & (
  | { readonly type: 'called'; readonly ball: string }
  | { readonly type: 'checked' | 'locked'; readonly card: number }
  | { readonly type: 'withdrawn' | 'ended' }
);

/** What claims are judged against. */
export interface DrawnGame {
  readonly balls: readonly Ball[];
  readonly patterns: readonly Pattern[];
  /** The cards that were sold. */
  readonly cards: readonly Card[];
  readonly houseWin: boolean;
  /** A card wins only with a line that the last ball completed. */
  readonly lastBallOnly: boolean;
  readonly winBonuses?: readonly WinBonus[];
}

/** @deprecated Use `DrawnGame`. */
export type Table = DrawnGame;

export interface Claim {
  readonly card: number;
  readonly calls: number;
  /** Worked out when it is read, since finding the line is most of the cost of a claim. */
  readonly verdict: Verdict;
  readonly isComplete: boolean;
  readonly isWinner: boolean;
  /** Complete, but under the last-ball rule too late. */
  readonly isLate: boolean;
  readonly isAfterEnd: boolean;
}

/** The cards found winning at the lowest call count at which any was. */
export interface Win {
  readonly calls: number;
  readonly cards: readonly number[];
  /** Only in a game that offers bonuses for how it is won. */
  readonly bonuses?: readonly EarnedBonus[];
}

/** Where a game stands after its events. The caller and the server reach it the same way. */
export interface Standing {
  readonly calls: number;
  readonly claims: readonly Claim[];
  readonly lockedCards: readonly number[];
  readonly win: Win | undefined;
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

const facesByNumber = new WeakMap<readonly Card[], Map<number, Face>>();

function findFace({ cards }: Pick<DrawnGame, 'cards'>, card: number): Face | undefined {
  const faces = facesByNumber.get(cards) ?? new Map(cards.map((one) => [one.number, one.face]));
  facesByNumber.set(cards, faces);
  return faces.get(card);
}

export function faceOf(game: Pick<DrawnGame, 'cards'>, card: number): Face {
  const face = findFace(game, card);
  if (!face) throw new RangeError(`Card ${card} is not in the game`);
  return face;
}

export function replay(game: DrawnGame, events: readonly GameEvent[]): Standing {
  return events.reduce((standing, event) => applyEvent(game, standing, event), UNPLAYED);
}

export function refuseEvent(
  game: DrawnGame,
  standing: Standing,
  event: GameEvent,
): Refusal | undefined {
  if (event.type === 'called') {
    const due = standing.calls + 1;
    return event.calls === due
      ? refuseCall(game, due, event.ball)
      : refusal('callOutOfOrder', event.calls, due);
  }
  if (event.type !== 'checked' && event.type !== 'locked') return undefined;

  const { card } = event;
  if (!findFace(game, card)) return refusal('cardNotPlaying');
  if (standing.lockedCards.includes(card)) {
    return refusal(event.type === 'locked' ? 'cardAlreadyLocked' : 'cardLocked');
  }
  if (event.type === 'checked') return undefined;
  const lastClaim = standing.claims.findLast((claim) => claim.card === card);
  return lastClaim?.isWinner === false ? undefined : refusal('lockNeedsFailedClaim');
}

/** Refuses a ball that is not the one drawn at that call. */
export function refuseCall({ balls }: DrawnGame, call: number, label: string): Refusal | undefined {
  const drawn = balls[call - 1];
  return drawn !== undefined && ballLabel(drawn) === label
    ? undefined
    : refusal('forgedCall', call);
}

/** Takes an event that `refuseEvent` has let through. After the end, none changes the outcome. */
export function applyEvent(game: DrawnGame, standing: Standing, event: GameEvent): Standing {
  if (event.type === 'checked') return applyClaim(game, standing, event.card, event.calls);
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

/** The line to show for a card that is claimed after the balls `called`. */
export function verdictOf(
  game: Pick<DrawnGame, 'cards' | 'patterns' | 'lastBallOnly'>,
  card: number,
  called: readonly Ball[],
): Verdict {
  const face = faceOf(game, card);
  const line = game.lastBallOnly ? lineJustCompleted(face, game.patterns, called) : undefined;
  return line
    ? { isComplete: true, line, completedAtCall: called.length }
    : judge(face, game.patterns, called);
}

function judgeClaim(game: DrawnGame, card: number, calls: number, isAfterEnd: boolean): Claim {
  const progress = progressOf(faceOf(game, card), game.patterns, game.balls.slice(0, calls));
  const isComplete = progress !== 'incomplete';
  const isLate = game.lastBallOnly && progress === 'completed-earlier';
  let verdict: Verdict | undefined;
  return {
    card,
    calls,
    get verdict() {
      return (verdict ??= verdictOf(game, card, game.balls.slice(0, calls)));
    },
    isComplete,
    isLate,
    isWinner: isComplete && !isLate && !game.houseWin,
    isAfterEnd,
  };
}

function applyClaim(game: DrawnGame, standing: Standing, card: number, calls: number): Standing {
  const claim = judgeClaim(game, card, calls, standing.isEnded);
  const noted = { ...standing, claims: [...standing.claims, claim] };
  if (standing.isEnded) return noted;

  return {
    ...noted,
    win: claim.isWinner ? withBonuses(game, withWinner(standing.win, claim)) : standing.win,
  };
}

function withWinner(win: Win | undefined, { card, calls }: Claim): Win {
  if (!win || calls < win.calls) return { calls, cards: [card] };
  if (calls > win.calls || win.cards.includes(card)) return win;
  return { calls, cards: [...win.cards, card] };
}

function withBonuses(game: DrawnGame, win: Win): Win {
  const called = game.balls.slice(0, win.calls);
  const bonuses = game.winBonuses?.flatMap((bonus) => {
    const cards = win.cards.filter((card) => meetsCondition(bonus, faceOf(game, card), called));
    return cards.length > 0 ? { id: bonus.id, amount: bonus.amount, cards } : [];
  });
  return bonuses ? { ...win, bonuses } : win;
}
