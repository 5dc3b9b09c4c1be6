import { BALL_COUNT, ballsOf, LETTERS, type Ball } from '@bingo-hall/shared/cards';
import { KINDS, largestPrize } from '@bingo-hall/shared/games';
import { cashToPay, winnersOf, withholdTax } from '@bingo-hall/shared/plan';
import { publicGameIn, type RoomGame, type RoomView } from '@bingo-hall/shared/room';
import type { JSX } from 'preact';
import { WinOffers } from '../game-view/WinOffers';
import { basicText, birrText } from '../i18n/basic-text';
import { playerText } from '../i18n/sections/player';
import { BallFace } from '../ui/BallFace';
import { PatternCarousel, patternsTitle } from '../ui/PatternCarousel';

const EARLIER_BALLS = 4;

export function Balls({ called }: { called: readonly Ball[] }): JSX.Element {
  const [latest, ...earlier] = called.slice(-EARLIER_BALLS - 1).reverse();
  return (
    <div class="balls">
      <p class="latest" role="status" aria-label={basicText().live.currentBall}>
        {latest ? <BallFace key={latest} ball={latest} /> : <small>{basicText().live.ready}</small>}
      </p>
      <ol aria-label={basicText().live.recent}>
        {earlier.map((ball) => (
          <li key={ball}>
            <BallFace ball={ball} />
          </li>
        ))}
      </ol>
      <p class="count" aria-label={basicText().live.totalCalls}>
        <b>{called.length}</b>/{BALL_COUNT}
      </p>
    </div>
  );
}

export function GameFacts(props: { game: RoomGame; called: readonly Ball[] }): JSX.Element {
  const { called } = props;
  const { game, standing, winningHouseCard } = publicGameIn(props.game, []);
  const winners = winnersOf(game, standing);
  const prize = largestPrize(game, game.bets);
  const [soleWinner] = withholdTax([{ card: 0, amount: prize }], game.prizeTax);
  const upTo = KINDS[game.kind].hasBetPerCard ? basicText().live.upTo : '';
  return (
    <>
      <section class="facts">
        <PatternCarousel patterns={game.patterns} />
        <p>
          {game.number && `${basicText().gameNumber(game.number)} · `}
          {patternsTitle(game.patterns)}
          {game.lastBallOnly && ` · ${basicText().rules.lastBallOnly}`}
          <b>
            {basicText().live.prize} {upTo} {birrText(prize)}
          </b>
          {winners.length === 0 &&
            soleWinner?.tax &&
            playerText().afterTax(birrText(cashToPay(soleWinner)))}
        </p>
      </section>
      <ul class="offers">
        <WinOffers bonuses={game.winBonuses ?? []} calls={called.length} />
        {game.isRedraw && (
          <li>{game.isReplay ? basicText().live.replay : basicText().live.redraw}</li>
        )}
        {winningHouseCard && <li class="won">{basicText().live.houseWon}</li>}
        {winners.map((winner) => (
          <li key={winner.card} class="won">
            {basicText().live.winners(String(winner.card))}: {birrText(winner.amount)}
            {winner.tax && ` · ${playerText().afterTax(birrText(cashToPay(winner)))}`}
          </li>
        ))}
      </ul>
      <details class="all-balls">
        <summary>{playerText().allBalls}</summary>
        {LETTERS.map((letter) => (
          <p key={letter} data-letter={letter}>
            {ballsOf(letter).map((ball) =>
              called.includes(ball) ? (
                <b key={ball}>{ball}</b>
              ) : (
                <span key={ball} aria-hidden>
                  {ball}
                </span>
              ),
            )}
          </p>
        ))}
      </details>
    </>
  );
}

export function BetweenGames({
  view: { sale, lastResults, lastGame },
}: {
  view: RoomView;
}): JSX.Element {
  const result = lastResults.find(({ id }) => id === lastGame?.id);
  const hasPrize = sale?.prize && sale.cards.length > 0;
  return (
    <p class="between">
      <b>{hasPrize ? `${basicText().live.prize} ${birrText(sale.prize)}` : playerText().between}</b>
      {hasPrize
        ? `${basicText().kinds[sale.kind]} · ${basicText().cardCount(sale.cards.length)}`
        : result && basicText().live.winners(result.winners.map(({ card }) => card).join(', '))}
    </p>
  );
}
