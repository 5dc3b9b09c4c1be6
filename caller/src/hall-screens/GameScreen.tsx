import { signal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import '../game-view/check.css';
import { Board } from '../game-view/Board';
import { Countdown, CurrentBall, RecentBalls, TotalCalls } from '../game-view/Calls';
import { CheckedCard, HouseCard } from '../game-view/CheckedCard';
import { GameViewContext, type GameView } from '../game-view/game-view';
import { Prize } from '../game-view/Prize';
import { RedrawNotice } from '../game-view/RedrawNotice';
import { WinCondition } from '../game-view/WinCondition';
import { WinOffers } from '../game-view/WinOffers';
import { displayText } from '../i18n/sections/display';
import { t } from '../i18n/text';
import { Phone } from '../ui/Brand';
import { shortHash } from '../ui/short-hash';
import './game-screen.css';
import type { ShownGame } from './HallScreen';
import { WinScreen } from './WinScreen';

const UNKNOWN_PACE = signal(undefined);

interface GameProps {
  readonly shown: ShownGame;
  readonly hallName: string | undefined;
  readonly secondsToNext?: ReadonlySignal<number | undefined>;
}

function Facts({ shown: { game, standing }, hallName }: GameProps): JSX.Element {
  const lists = [
    [t().live.houseCards, game.houseCards.map(({ number }) => number)],
    [t().live.lockedCards, standing.lockedCards],
  ] as const;
  return (
    <ul class="notices">
      {hallName && <li class="hall-name">{hallName}</li>}
      <li>
        {game.number !== undefined && <b>{t().gameNumber(game.number)} · </b>}
        {t().kinds[game.kind]} · {t().cardCount(game.cards.length)}
      </li>
      {game.seedHash && (
        <li class="seeds">
          {t().commitment.title} <b>{shortHash(game.seedHash)}</b>
        </li>
      )}
      {standing.win && (
        <li>
          <b>{t().live.winners(standing.win.cards.join(', '))}</b>
        </li>
      )}
      <RedrawNotice game={game} />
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
}: ShownGame): JSX.Element | undefined {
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

function Calling(props: GameProps): JSX.Element {
  const { game, calledBalls } = props.shown;
  const card = cardInFocus(props.shown);
  return (
    <main class={`live display display-game ${card ? 'has-card' : ''}`}>
      <h1 class="unseen">{t().kinds[game.kind]}</h1>
      <div class="region region-ball">
        <CurrentBall />
      </div>
      <div class="region region-calls panel">
        <TotalCalls />
        {props.secondsToNext && <Countdown />}
        <RecentBalls count={5} />
      </div>
      {card ? (
        <div class="region region-card panel">{card}</div>
      ) : (
        <>
          <div class="region region-pattern panel" inert>
            <WinCondition />
          </div>
          <div class="region region-prize panel">
            <Prize />
          </div>
        </>
      )}
      <div class="region region-board">
        <Board />
      </div>
      <div class="region region-notices">
        <div>
          {game.winBonuses && (
            <ul class="offers">
              <WinOffers bonuses={game.winBonuses} calls={calledBalls.length} />
            </ul>
          )}
          <Facts {...props} />
        </div>
        <Phone />
      </div>
    </main>
  );
}

export function GameScreen(props: GameProps): JSX.Element {
  const { shown, secondsToNext = UNKNOWN_PACE } = props;
  const view = useMemo<GameView>(
    () => ({
      game: shown.game,
      calledBalls: signal(shown.calledBalls),
      standing: signal(shown.standing),
      isShuffling: signal(shown.isShuffling),
      secondsToNext,
    }),
    [shown, secondsToNext],
  );
  const { standing, checked, unsoldCard } = shown;
  // A claim that fails after a win is shown too, since its player wants to see why.
  const isWinShown =
    !unsoldCard && standing.win?.cards.includes(checked?.card ?? standing.win.cards[0] ?? 0);
  return (
    <GameViewContext.Provider value={view}>
      {isWinShown ? <WinScreen hallName={props.hallName} /> : <Calling {...props} />}
    </GameViewContext.Provider>
  );
}
