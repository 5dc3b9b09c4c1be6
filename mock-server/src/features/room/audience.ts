import { changeBetween, ROOM_PULSE_MS, type RoomView } from '@bingo-hall/shared/room';
import { eventOf, type EventReader } from '../../plumbing/http/event-stream';

/**
 * A phone that has left the hall never says so, and the little that it is sent never fills its
 * connection. So every stream is ended after this long, and those who are still there come back.
 */
const STREAM_LIFE_MS = 10 * 60_000;
/** Time alone can change a view, as when the hall falls silent. This also covers a lost notice. */
const READ_EVERY_MS = ROOM_PULSE_MS / 2;
const NO_CHANGE = eventOf({});

interface Viewer {
  readonly reader: EventReader;
  readonly code: string;
  readonly joinedAtMs: number;
  hasView: boolean;
}

/** The view is left out while the room is off. */
export type ReadRoom = () => Promise<{ code: string | null; view?: RoomView }>;

/** Those who watch one hall through this process. The view is read once for all of them. */
export class Audience {
  readonly #viewers = new Set<Viewer>();
  readonly #read: ReadRoom;
  readonly #onEmpty: () => void;
  readonly #timer = setInterval(() => this.refresh(), READ_EVERY_MS);
  #view: RoomView | undefined;
  #sentAtMs = performance.now();
  #isReading = false;
  #isStale = false;

  constructor(read: ReadRoom, onEmpty: () => void) {
    this.#read = read;
    this.#onEmpty = onEmpty;
  }

  get size(): number {
    return this.#viewers.size;
  }

  add(reader: EventReader, code: string): void {
    const viewer = { reader, code, joinedAtMs: performance.now(), hasView: false };
    this.#viewers.add(viewer);
    reader.onClose(() => this.#forget(viewer));
    this.refresh();
  }

  /** Reads one at a time, and once more for whatever happened during a read. */
  refresh(): void {
    this.#isStale = true;
    if (this.#isReading) return;
    this.#isReading = true;
    void (async () => {
      while (this.#isStale && this.size > 0) {
        this.#isStale = false;
        // Without the database nobody can be told what is true, so their screens must say so.
        await this.#sendNews().catch(() => this.close());
      }
      this.#isReading = false;
    })();
  }

  close(): void {
    for (const viewer of this.#viewers) this.#drop(viewer);
  }

  async #sendNews(): Promise<void> {
    // Whoever joins during the read may hold a newer code than it finds.
    const viewers = [...this.#viewers];
    const { code, view } = await this.#read();
    const nowMs = performance.now();
    const change = changeBetween(this.#view, view);
    const isPulseDue = nowMs - this.#sentAtMs > ROOM_PULSE_MS - READ_EVERY_MS / 2;
    const news = change ? eventOf(change) : isPulseDue ? NO_CHANGE : undefined;
    if (news) this.#sentAtMs = nowMs;
    this.#view = view;

    let whole: Buffer | undefined;
    for (const viewer of viewers) {
      if (viewer.code !== code || nowMs - viewer.joinedAtMs > STREAM_LIFE_MS) this.#drop(viewer);
      else if (!viewer.hasView) viewer.reader.send((whole ??= eventOf(view)));
      else if (news) viewer.reader.send(news);
      viewer.hasView = true;
    }
  }

  #drop(viewer: Viewer): void {
    viewer.reader.close();
    this.#forget(viewer);
  }

  #forget(viewer: Viewer): void {
    if (!this.#viewers.delete(viewer) || this.size > 0) return;
    clearInterval(this.#timer);
    this.#onEmpty();
  }
}
