import { faceOf, verdictOf } from '@bingo-hall/shared/games';
import { formatBirr, sum } from '@bingo-hall/shared/money';
import { cashToPay, winnersOf, type Winner } from '@bingo-hall/shared/plan';
import type { JSX } from 'preact';
import { Board } from '../game-view/Board';
import { Confetti } from '../game-view/Confetti';
import { useGameView } from '../game-view/game-view';
import { verdictText } from '../game-view/verdict-text';
import { displayText } from '../i18n/sections/display';
import { birrText, patternText, t } from '../i18n/text';
import { CardFace } from '../ui/CardFace';
import './win-screen.css';

/** Beyond this, the faces would be too small to read, and only the shares are listed. */
const MOST_FACES = 5;

/** For a wide screen, with rows that are as even as can be. */
const columnsFor = (count: number): number => Math.ceil(count / Math.round(Math.sqrt(count / 1.6)));

function Share({ winner }: { winner: Winner }): JSX.Element {
  const { win } = useGameView().standing.value;
  const { card, amount, tax } = winner;
  const text = displayText();
  const figure = formatBirr(amount);
  const hasBonus = win?.bonuses?.some(({ cards }) => cards.includes(card));
  return (
    <div class="share">
      <h2>{t().card(card)}</h2>
      <p class="share-amount" style={{ '--characters': Math.max(figure.length, 4) }}>
        <b>{figure}</b> <small>{t().birr}</small>
      </p>
      {hasBonus && <p class="earned">{text.withBonus}</p>}
      {tax && (
        <p class="cash">
          <span>{text.tax(birrText(tax))}</span>{' '}
          <b>{text.cashToPay(birrText(cashToPay(winner)))}</b>
        </p>
      )}
    </div>
  );
}

function WinningCard({ winner }: { winner: Winner }): JSX.Element {
  const { game, calledBalls, standing } = useGameView();
  const { card } = winner;
  const called = calledBalls.value.slice(0, standing.value.win?.calls);
  const verdict = verdictOf(game, card, called);
  return (
    <li>
      <CardFace
        card={{ number: card, face: faceOf(game, card) }}
        called={called}
        line={verdict.line}
      />
      <Share winner={winner} />
      <p class="line">
        <b>{patternText(verdict.line.pattern)}</b> {verdictText(verdict, called)}
      </p>
    </li>
  );
}

export function WinScreen({ hallName }: { hallName: string | undefined }): JSX.Element {
  const { game, standing } = useGameView();
  const winners = winnersOf(game, standing.value);
  const count = winners.length;
  const total = birrText(sum(winners.map(({ amount }) => amount)));
  const shape =
    count === 1 ? 'alone' : count === 2 ? 'pair' : count <= MOST_FACES ? 'tie' : 'crowd';
  return (
    <main class={`live display display-win ${shape}`}>
      <header aria-live="assertive">
        <h1>{count === 1 ? t().check.winner : displayText().tie(count, total)}</h1>
        <p class="hall-name">
          {[hallName, game.number && t().gameNumber(game.number)].filter(Boolean).join(' · ')}
        </p>
      </header>
      <ul class="winners" style={{ '--count': count, '--columns': columnsFor(count) }}>
        {winners.map((winner) =>
          shape === 'crowd' ? (
            <li key={winner.card}>
              <Share winner={winner} />
            </li>
          ) : (
            <WinningCard key={winner.card} winner={winner} />
          ),
        )}
      </ul>
      <Board />
      <Confetti key={count} />
    </main>
  );
}
