import { replay } from '@bingo-hall/shared/games';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { GameViewContext } from '../../game-view/game-view';
import { LiveContext, type LiveGame } from '../live-game';
import { CheckDialog } from './CheckDialog';

/**
 * Opens the check dialog and closes it before a frame can show it. The first opening compiles code,
 * reads styles and shapes fonts, which would otherwise fall on the first claim.
 */
export function warmUpCheckDialog(live: LiveGame): void {
  const { game, checks } = live;
  const card = game.cards[0]?.number;
  if (card === undefined) return;
  const { claims } = replay(
    game,
    [0, game.balls.length].map((calls) => ({ type: 'checked', card, calls, at: '' })),
  );
  const holder = document.body.appendChild(document.createElement('div'));
  for (const claim of claims) {
    render(
      <LiveContext.Provider value={{ ...live, checks: { ...checks, shown: signal([claim]) } }}>
        <GameViewContext.Provider value={live.view}>
          <CheckDialog />
        </GameViewContext.Provider>
      </LiveContext.Provider>,
      holder,
    );
    render(null, holder);
  }
  holder.remove();
}
