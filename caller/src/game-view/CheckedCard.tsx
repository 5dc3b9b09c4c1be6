import { faceOf, type Claim } from '@bingo-hall/shared/games';
import { judge } from '@bingo-hall/shared/patterns';
import { winnersOf } from '@bingo-hall/shared/plan';
import type { JSX } from 'preact';
import { patternText, t } from '../i18n/text';
import { CardFace } from '../ui/CardFace';
import { useGameView } from './game-view';
import { verdictText } from './verdict-text';
import { WinningAmount } from './WinningAmount';

export function CheckedCard({ claim }: { claim: Claim }): JSX.Element {
  const { game, calledBalls, standing } = useGameView();
  const { card, calls, verdict, isWinner, isLate } = claim;
  const { lockedCards, win } = standing.value;
  const winner = winnersOf(game, standing.value).find((each) => each.card === card);
  const called = calledBalls.value.slice(0, calls);
  const text = t().check;

  const loss = lockedCards.includes(card) ? text.locked : isLate ? text.late : text.notWinner;

  function reason(): string {
    if (!verdict.isComplete || isWinner) return verdictText(verdict, called);
    if (isLate) return text.lateReason(verdict.completedAtCall);
    return win ? t().live.winners(win.cards.join(', ')) : text.houseWins;
  }

  return (
    <article class={`checked-card ${isWinner ? 'is-winner' : ''}`} aria-label={t().card(card)}>
      <h3>
        <span>{t().card(card)}</span> <b>{isWinner ? text.winner : loss}</b>
      </h3>
      <CardFace
        card={{ number: card, face: faceOf(game, card) }}
        called={called}
        line={verdict.line}
      />
      <p>
        {patternText(verdict.line.pattern)}
        <br />
        {reason()}
      </p>
      {winner && <WinningAmount winner={winner} />}
    </article>
  );
}

/** The house card that has won. */
export function HouseCard({ number }: { number: number }): JSX.Element {
  const { game, calledBalls } = useGameView();
  const called = calledBalls.value;
  const face = faceOf({ cards: game.houseCards }, number);
  const verdict = judge(face, game.patterns, called);
  return (
    <article class="checked-card is-winner">
      <h3>
        <span>{t().card(number)}</span> <b>{t().check.winner}</b>
      </h3>
      <CardFace card={{ number, face }} called={called} line={verdict.line} />
      <p>{verdictText(verdict, called)}</p>
    </article>
  );
}
