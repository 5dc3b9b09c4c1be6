import { Unzip, UnzipInflate } from 'fflate';

/** Deflate packs at most 1,032 to 1, so a step unpacks to 16 MB at the worst. */
const STEP_BYTES = 16 * 1024;

export interface ZipEntry {
  readonly name: string;
  readonly originalSize: number;
}

/**
 * Whether a file unpacks to more than the zip's table of contents says. `unzipSync` would work
 * through all of such a file and cut it short without a word; this stops at the first excess.
 */
export function understatesSizes(zip: Uint8Array, entries: readonly ZipEntry[]): boolean {
  const room = new Map<string, number>();
  for (const { name, originalSize } of entries) {
    room.set(name, (room.get(name) ?? 0) + originalSize);
  }

  let leastRoom = 0;
  const stream = new Unzip((file) => {
    file.ondata = (error, data) => {
      const left = room.get(file.name);
      if (error || left === undefined) return;
      room.set(file.name, left - data.length);
      leastRoom = Math.min(leastRoom, left - data.length);
    };
    const isStoredOrDeflated = file.compression === 0 || file.compression === 8;
    if (room.has(file.name) && isStoredOrDeflated) file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length && leastRoom === 0; at += STEP_BYTES) {
    stream.push(zip.subarray(at, at + STEP_BYTES));
  }
  return leastRoom < 0;
}
