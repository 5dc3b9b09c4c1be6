import { useCallback, useContext, useEffect } from 'preact/hooks';
import { currentGameId, livePathOf } from '../games/game-store';
import { PreloadersContext } from '../games/preloaders';
import { interruptedGame } from '../games/recovery';
import { isOnReserve } from '../hall/reserve';
import { useUpdates } from '../install/use-updates';
import { deliveredCount, useOutboxDelivery } from '../outbox/delivery';
import { hasUnsavedEntries } from '../outbox/outbox';
import { watchSale } from '../sale/saved-sale';
import { draftCards } from '../sale/sold-cards';
import { followOtherTabs } from '../storage/last-ended-game';
import { voice } from '../storage/preferences';
import { openDialogCount, toasts } from '../ui/toasts';
import { refreshHall } from './hall';
import { useSetup, type Setup } from './setup';

const REFRESH_MS = 30_000;
const RECONNECT_MS = 5000;

/** Fetches the live screen and the voice while cards are sold, so that a paid game never waits. */
function usePreloadedGame({ kind, hall }: Setup): void {
  // Setup's own needs come first.
  const hasDeck = hall.deck.value.value !== undefined;
  const preload = useContext(PreloadersContext);
  const chosenKind = kind.value;
  const chosenVoice = voice.value;
  useEffect(() => {
    // Whatever fails here is reported by the live screen, when it is needed.
    if (hasDeck) preload.live(chosenKind, chosenVoice).catch(() => undefined);
  }, [hasDeck, preload, chosenKind, chosenVoice]);
}

/** A free game or a bonus can fall due while cards are being sold, and the network can come back. */
function useFreshTerms({ hall }: Setup): void {
  const hasFailed = hall.nextGame.error.value !== undefined;
  useEffect(() => {
    const refresh = (): void => refreshHall(hall);
    const timer = setInterval(refresh, hasFailed ? RECONNECT_MS : REFRESH_MS);
    // The owner may have changed something in another tab.
    addEventListener('focus', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
    };
  }, [hall, hasFailed]);

  useEffect(() => {
    const before = deliveredCount.peek();
    return deliveredCount.subscribe((count) => count > before && refreshHall(hall));
  }, [hall]);

  // The reserve and the server each have terms and a commitment of their own.
  useEffect(() => {
    let was = isOnReserve.peek();
    return isOnReserve.subscribe((is) => {
      if (is === was) return;
      was = is;
      refreshHall(hall);
      hall.commitment.refresh();
    });
  }, [hall]);
}

/** After a crash or a power cut the browser may open here, and the hall is waiting for its game. */
function useRecovery(goTo: (path: string) => void): void {
  useEffect(() => {
    let isShown = true;
    void interruptedGame().then((open) => {
      if (!open || !isShown) return;
      currentGameId.value = open.game.id;
      goTo(livePathOf(open.game));
    });
    return () => {
      isShown = false;
    };
  }, [goTo]);
}

/** No game is open, no sale has begun, and a reload would take nothing away. */
function isBetweenGames({ selection, isStarting }: Setup): boolean {
  return (
    currentGameId.value === undefined &&
    !isStarting.value &&
    draftCards.value.length === 0 &&
    selection.typed.value === '' &&
    openDialogCount.value + toasts.value.length === 0 &&
    !hasUnsavedEntries()
  );
}

/** Setup's work that draws nothing. It is mounted after the first paint, so that it cannot delay it. */
export function BackgroundTasks({ goTo }: { readonly goTo: (path: string) => void }): null {
  const setup = useSetup();
  useEffect(watchSale, []);
  useEffect(followOtherTabs, []);
  useRecovery(goTo);
  useFreshTerms(setup);
  useOutboxDelivery();
  usePreloadedGame(setup);
  useUpdates(useCallback(() => isBetweenGames(setup), [setup]));
  return null;
}
