import { signal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameMessage } from '../display-channel/messages';
import '../game-view/check.css';
import { Board } from '../game-view/Board';
import { Countdown, CurrentBall, RecentBalls, TotalCalls } from '../game-view/Calls';
import { CheckedCard, HouseCard } from '../game-view/CheckedCard';
import { GameViewContext, type GameView } from '../game-view/game-view';
import { Prize } from '../game-view/Prize';
import { WinCondition } from '../game-view/WinCondition';
import { displayText } from '../i18n/sections/display';
import { t } from '../i18n/text';
import { Phone } from '../ui/Brand';
import { shortHash } from '../ui/short-hash';

interface GameProps {
  readonly message: GameMessage;
  readonly secondsToNext: ReadonlySignal<number | undefined>;
}

function Facts({ message: { game, standing } }: { message: GameMessage }): JSX.Element {
  const lists = [
    [t().live.houseCards, game.houseCards.map(({ number }) => number)],
    [t().live.lockedCards, standing.lockedCards],
  ] as const;
  return (
    <ul class="notices">
      <li>
        {game.number !== undefined && <b>{t().gameNumber(game.number)} · </b>}
        {t().kinds[game.kind]} · {t().cardCount(game.cards.length)}
      </li>
      {game.seedHash && (
        <li>
          {t().commitment.title} <b>{shortHash(game.seedHash)}</b>
        </li>
      )}
      {standing.win && (
        <li>
          <b>{t().live.winners(standing.win.cards.join(', '))}</b>
        </li>
      )}
      {game.isRedraw && <li class="problem">{t().live.redraw}</li>}
      {lists.map(
        ([title, cards]) =>
          cards.length > 0 && (
            <li key={title} class="card-list" style={{ '--characters': cards.join(', ').length }}>
              <b>{title}:</b> {cards.join(', ')}
            </li>
          ),
      )}
    </ul>
  );
}

function cardInFocus({
  unsoldCard,
  checked,
  winningHouseCard,
}: GameMessage): JSX.Element | undefined {
  if (unsoldCard) {
    return (
      <div class="unsold-card" role="alert">
        <h2>{t().card(unsoldCard)}</h2>
        <p class="problem">{displayText().notSold}</p>
      </div>
    );
  }
  if (checked) return <CheckedCard claim={checked} />;
  if (winningHouseCard === undefined) return undefined;
  return (
    <>
      <h2>{t().live.houseWon}</h2>
      <HouseCard number={winningHouseCard} />
    </>
  );
}

export function GameOnDisplay({ message, secondsToNext }: GameProps): JSX.Element {
  const { game } = message;
  const view = useMemo<GameView>(
    () => ({
      game: message.game,
      calledBalls: signal(message.calledBalls),
      standing: signal(message.standing),
      isShuffling: signal(message.isShuffling),
      secondsToNext,
    }),
    [message, secondsToNext],
  );
  const card = cardInFocus(message);

  return (
    <GameViewContext.Provider value={view}>
      <main class={`live display display-game ${card ? 'has-card' : ''}`}>
        <h1 class="unseen">{t().kinds[game.kind]}</h1>
        <div class="region region-ball">
          <CurrentBall />
        </div>
        <div class="region region-calls">
          <TotalCalls />
          <Countdown />
          <RecentBalls count={5} />
        </div>
        {card ? (
          <div class="region region-card">{card}</div>
        ) : (
          <>
            <div class="region region-pattern" inert>
              <WinCondition />
            </div>
            <div class="region region-prize">
              <Prize />
            </div>
          </>
        )}
        <div class="region region-board">
          <Board />
        </div>
        <div class="region region-notices">
          <Facts message={message} />
          <Phone />
        </div>
      </main>
    </GameViewContext.Provider>
  );
}
