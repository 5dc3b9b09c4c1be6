import { PATHS } from '@bingo-hall/shared/sites';
import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../i18n/text';
import { IconButton } from '../ui/IconButton';
import type { Source } from './feed';
import { DISPLAY_CHANNEL, type DisplayChannel } from './messages';

const NARROWEST_DESK_PX = 500;

/** The code that feeds a display is fetched only once one has answered. */
function useFeed(source: Source): void {
  useEffect(() => {
    const channel: DisplayChannel = new BroadcastChannel(DISPLAY_CHANNEL);
    let stop: (() => void) | undefined;
    let isShown = true;
    channel.onmessage = ({ data }) => {
      if (data.type !== 'watching') return;
      import('./feed').then(
        ({ feed }) => isShown && (stop ??= feed(channel, source)),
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
  }, [source]);
}

/** A window rather than a tab, so that it can be dragged to the television. */
function openDisplay(): void {
  open(PATHS.caller.display, 'hall-display', 'popup,width=1024,height=576');
}

export function DisplayButton({ source }: { source: Source }): JSX.Element | null {
  useFeed(source);
  // A phone has no second window.
  if (innerWidth < NARROWEST_DESK_PX) return null;
  return <IconButton icon={Tv} label={t().menu.hallDisplay} onClick={openDisplay} />;
}
