import { PATHS } from '@bingo-hall/shared/sites';
import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../i18n/text';
import { room } from '../session/room';
import { IconButton } from '../ui/IconButton';
import { DISPLAY_CHANNEL, type DisplayChannel, type DisplayFeed } from './messages';

const MIN_WINDOW_WIDTH_PX = 500;

/** The code that feeds a display is fetched only once one has answered. */
function useFeed(loadFeed: () => Promise<DisplayFeed>): void {
  useEffect(() => {
    const channel: DisplayChannel = new BroadcastChannel(DISPLAY_CHANNEL);
    let stop: (() => void) | undefined;
    let isShown = true;
    channel.onmessage = ({ data }) => {
      if (data.type !== 'watching') return;
      loadFeed().then(
        (feed) => isShown && (stop ??= feed(channel)),
        // The display goes on saying that it is waiting.
        () => undefined,
      );
    };
    channel.postMessage({ type: 'anyone' });
    return () => {
      isShown = false;
      stop?.();
      channel.close();
    };
  }, [loadFeed]);
}

/** Nothing is loaded or sent while the hall's room is off. */
function useRoomReports(loadFeed: () => Promise<DisplayFeed>): void {
  const isOn = !!room.value;
  useEffect(() => {
    if (!isOn) return undefined;
    const reporting = Promise.all([import('./room-reports'), loadFeed()]).then(
      ([{ reportToRoom }, feed]) => reportToRoom(feed),
      // The room's screens say that they have no news of the hall.
      () => undefined,
    );
    return () => void reporting.then((stop) => stop?.());
  }, [isOn, loadFeed]);
}

/** A window rather than a tab, so that it can be dragged to the television. */
function openDisplay(): void {
  open(PATHS.caller.display, 'hall-display', 'popup,width=1024,height=576');
}

interface DisplayButtonProps {
  /** Must keep its identity between renders, or the feed starts again. */
  readonly loadFeed: () => Promise<DisplayFeed>;
}

export function DisplayButton({ loadFeed }: DisplayButtonProps): JSX.Element | null {
  useFeed(loadFeed);
  useRoomReports(loadFeed);
  // A phone has no second window.
  if (innerWidth < MIN_WINDOW_WIDTH_PX) return null;
  return <IconButton icon={Tv} label={t().menu.hallDisplay} onClick={openDisplay} />;
}
