import { open, type FileHandle } from 'node:fs/promises';

/**
 * Puts SQLite's write-ahead log on the disk, which is all that `synchronous = FULL` adds to a
 * commit. Done here it holds up no other request, and commits that wait together share one sync.
 */
export class SqliteLog {
  readonly #file: string;
  /** SQLite keeps its locks on other files, so closing this one drops none. */
  #handle: FileHandle | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(databaseFile: string) {
    this.#file = `${databaseFile}-wal`;
  }

  /** Resolves once all that was committed before the call would outlive a power cut. */
  sync(): Promise<void> {
    // A sync that is under way may have begun before this commit.
    return (this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      const syncing = this.#syncNow();
      this.#running = syncing.catch(() => undefined);
      return syncing;
    }));
  }

  async close(): Promise<void> {
    await this.#next?.catch(() => undefined);
    await this.#running;
    await this.#handle?.close();
  }

  async #syncNow(): Promise<void> {
    this.#handle ??= await open(this.#file, 'r+');
    await this.#handle.datasync();
  }
}
