// What the room sees. The second window and a television draw the same screens, from public data alone.
import type { PublicGame } from '@bingo-hall/shared/games';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useFullPage } from '../game-view/full-page';
import '../game-view/live.css';
import { GameScreen } from './GameScreen';
import { SaleScreen, type SaleScreenProps } from './SaleScreen';

/** A cashier may press End at once, and the winner should still have their moment. */
const WIN_STAYS_MS = 6000;

export interface ShownGame extends PublicGame {
  readonly isShuffling: boolean;
}

interface HallScreenProps extends SaleScreenProps {
  /** Without one, the screen is that between games. */
  readonly game: ShownGame | undefined;
  /** Left out when nobody reports the pace. */
  readonly secondsToNext?: ReadonlySignal<number | undefined>;
}

/** The game itself or, for a while after its End, a game that was won. */
function useGameOrItsWin(game: ShownGame | undefined, isSelling: boolean): ShownGame | undefined {
  const won = useRef<ShownGame>(undefined);
  const [, redraw] = useState({});
  if (game || isSelling) won.current = game?.standing.win && { ...game, checked: undefined };
  const isStaying = !game && won.current !== undefined;
  useEffect(() => {
    if (!isStaying) return undefined;
    const timer = setTimeout(() => {
      won.current = undefined;
      redraw({});
    }, WIN_STAYS_MS);
    return () => clearTimeout(timer);
  }, [isStaying]);
  return game ?? won.current;
}

export function HallScreen({ game, secondsToNext, ...between }: HallScreenProps): JSX.Element {
  useFullPage();
  const shown = useGameOrItsWin(game, !!between.sale?.cards.length);
  if (!shown) return <SaleScreen {...between} />;
  return <GameScreen shown={shown} hallName={between.hallName} secondsToNext={secondsToNext} />;
}
