import { builtInDeck, parseBall } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameEvent } from '@bingo-hall/shared/games';
import { callTimesOf, cardCompletedAt, linesOf, patternNamed } from '@bingo-hall/shared/patterns';
import { oneIn } from './chance';
import type { DemoOrder } from './orders';

export type Ending = 'won' | 'late' | 'withdrawn' | 'unclaimed' | 'open';

const CALL_MS = 5000;
const DECK = builtInDeck();

/** What a caller would have recorded of this draw. */
export function eventsOf(
  order: DemoOrder,
  game: AnswerOf<'startGame'>,
  startedAt: Date,
  ending: Ending,
): GameEvent[] {
  const lines = linesOf(order.winningPatterns.map(patternNamed));
  const times = callTimesOf(game.calledNumbers.map((label) => parseBall(label) ?? 0));
  const cards = DECK.filter(({ number }) => game.playingCards.includes(number))
    .map(({ number, face }) => ({ card: number, due: cardCompletedAt(face, lines, times) }))
    .sort((a, b) => a.due - b.due);

  const events: GameEvent[] = [];
  let calls = 0;
  const now = () => ({ calls, at: new Date(startedAt.getTime() + calls * CALL_MS).toISOString() });
  const callUpTo = (last: number): void => {
    for (const ball of game.calledNumbers.slice(calls, last)) {
      calls += 1;
      events.push({ type: 'called', ball, ...now() });
    }
  };
  const claimAt = (call: number): void => {
    callUpTo(call);
    for (const { card } of cards.filter(({ due }) => due === call)) {
      events.push({ type: 'checked', card, ...now() });
    }
  };

  const length = game.winningCalls;
  const secondLength = cards.find(({ due }) => due > length)?.due ?? length;
  const slowest = cards.at(-1);
  callUpTo(length - 2);
  if (slowest && slowest.due > secondLength && oneIn(8)) {
    events.push({ type: 'checked', card: slowest.card, ...now() });
    events.push({ type: 'locked', card: slowest.card, ...now() });
  }
  if (ending === 'open') return events;

  if (game.houseWin) callUpTo(length);
  else if (ending === 'won') claimAt(length);
  else if (ending !== 'unclaimed') {
    if (ending === 'withdrawn') {
      claimAt(length);
      events.push({ type: 'withdrawn', ...now() });
    }
    claimAt(secondLength);
  }
  return [...events, { type: 'ended', ...now() }];
}
