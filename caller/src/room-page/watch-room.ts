import {
  applyChange,
  ROOM_PULSE_MS,
  ROOM_SILENCE_MS,
  type RoomView,
} from '@bingo-hall/shared/room';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { streamUrl, whyRefused, type StreamRefusal } from '../api/room';

/** A stream that comes back within this long is not worth a warning. */
const GRACE_MS = 2000;
const LONGEST_RETRY_MS = 5000;
const REFUSED_RETRY_MS = 30_000;
/** A ball may wait for an announcement, but not for longer than this. */
const LATE_BALL_MS = 8000;

export interface Watching {
  /** The last that was heard, which `trouble` may say is out of date. */
  readonly view: ReadonlySignal<RoomView | undefined>;
  readonly refusal: ReadonlySignal<StreamRefusal | undefined>;
  /** `lost` is this screen's own connection, and `silent` is the cashier's. */
  readonly trouble: ReadonlySignal<'lost' | 'silent' | undefined>;
}

/** A timer that each new start replaces. */
function timer(): (run?: () => void, delayMs?: number) => void {
  let id: ReturnType<typeof setTimeout> | undefined;
  return (run, delayMs) => {
    clearTimeout(id);
    if (run) id = setTimeout(run, delayMs);
  };
}

/** A cashier's line that drops shows first as a ball that does not come. */
function watchPace(view: Watching['view']): ReadonlySignal<boolean> {
  const isLate = signal(false);
  const whenLate = timer();
  const beat = computed(() =>
    [view.value?.calledNumbers.length, view.value?.game?.callSpeedMs].join(),
  );
  beat.subscribe(() => {
    const speedMs = view.peek()?.game?.callSpeedMs;
    isLate.value = false;
    whenLate(speedMs ? () => (isLate.value = true) : undefined, (speedMs ?? 0) + LATE_BALL_MS);
  });
  return isLate;
}

/** Follows a room for as long as the page lives. */
export function watchRoom(code: string): Watching {
  const view = signal<RoomView>();
  const refusal = signal<StreamRefusal>();
  const isLost = signal(false);
  const whenQuiet = timer();
  const whenDue = timer();
  let source: EventSource | undefined;
  let heardAt = Date.now();
  let failures = 0;

  function reconnectNow(): void {
    isLost.value = true;
    connect();
  }

  async function retry(wasRefused: boolean): Promise<void> {
    if (failures++ === 0) whenQuiet(() => (isLost.value = true), GRACE_MS);
    refusal.value = wasRefused ? await whyRefused(code) : undefined;
    if (refusal.value === 'wrongCode') return;
    // At random, so that a full room does not come back in the same instant.
    const backOffMs = Math.min(250 * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    whenDue(connect, refusal.value ? REFUSED_RETRY_MS : backOffMs);
  }

  function connect(): void {
    source?.close();
    const stream = (source = new EventSource(streamUrl(code)));
    let whole: unknown;
    whenDue(reconnectNow, ROOM_SILENCE_MS);
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      whole = applyChange(whole, JSON.parse(data));
      view.value = whole as RoomView;
      refusal.value = undefined;
      isLost.value = false;
      heardAt = Date.now();
      failures = 0;
      whenQuiet();
      whenDue(reconnectNow, ROOM_SILENCE_MS);
    };
    stream.onerror = () => {
      const wasRefused = stream.readyState === EventSource.CLOSED;
      stream.close();
      whenDue();
      void retry(wasRefused);
    };
  }

  // A phone that has slept may hold a dead connection, and its timers have stood still.
  document.addEventListener('visibilitychange', () => {
    const hasMissedPulse = Date.now() - heardAt > ROOM_PULSE_MS * 1.2;
    if (!document.hidden && hasMissedPulse && !refusal.value) reconnectNow();
  });
  addEventListener('offline', () => refusal.value ?? reconnectNow());
  connect();

  const isBallLate = watchPace(view);
  const trouble = computed(() => {
    if (isLost.value) return 'lost';
    return view.value?.isHallSilent || isBallLate.value ? 'silent' : undefined;
  });
  return { view, refusal, trouble };
}
