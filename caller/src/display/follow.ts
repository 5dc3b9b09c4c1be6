import { signal, type ReadonlySignal } from '@preact/signals';
import { languageIn } from '../display-channel/languages';
import {
  DISPLAY_CHANNEL,
  type DisplayChannel,
  type GameMessage,
  type SaleMessage,
} from '../display-channel/messages';
import { language } from '../i18n/text';

/** How long a window with a game has to speak up, before another's sale takes its place. */
const GAME_GRACE_MS = 500;
/** A running game counts down each second. Silence means that its window is gone. */
const SILENCE_MS = 3000;

export interface Following {
  readonly message: ReadonlySignal<SaleMessage | GameMessage | undefined>;
  readonly secondsToNext: ReadonlySignal<number | undefined>;
  readonly stop: () => void;
}

export function followOperator(): Following {
  const channel: DisplayChannel = new BroadcastChannel(DISPLAY_CHANNEL);
  const message = signal<SaleMessage | GameMessage>();
  const secondsToNext = signal<number>();
  let showing: ReturnType<typeof setTimeout> | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function show(latest: SaleMessage | GameMessage): void {
    language.value = languageIn(latest);
    message.value = latest;
  }

  channel.onmessage = ({ data }) => {
    if (data.type === 'anyone') channel.postMessage({ type: 'watching' });
    if (data.type === 'countdown') {
      secondsToNext.value = data.seconds;
      clearTimeout(silence);
      silence = setTimeout(() => (secondsToNext.value = undefined), SILENCE_MS);
    }
    if (data.type === 'sale' || data.type === 'game') {
      clearTimeout(showing);
      const wouldHideGame = data.type === 'sale' && message.value?.type === 'game';
      if (wouldHideGame) showing = setTimeout(() => show(data), GAME_GRACE_MS);
      else show(data);
    }
  };
  channel.postMessage({ type: 'watching' });

  /** The hall may sign out in any window, the back office's too. */
  function clearIfSignedOut({ key, newValue }: StorageEvent): void {
    if (key !== 'token' || newValue) return;
    clearTimeout(showing);
    message.value = undefined;
  }
  addEventListener('storage', clearIfSignedOut);

  function stop(): void {
    removeEventListener('storage', clearIfSignedOut);
    channel.close();
  }
  return { message, secondsToNext, stop };
}
