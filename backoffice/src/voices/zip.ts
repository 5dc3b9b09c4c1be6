import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { MAX_UPLOAD_FILES, MAX_VOICE_MEGABYTES, MEGABYTE } from '@bingo-hall/shared/voices';
import { unzipSync } from 'fflate';

/** A file that was chosen, or that lies in a chosen zip. */
export interface Source {
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

const MAX_BYTES = MAX_VOICE_MEGABYTES * MEGABYTE;

/** Reads only the zip's table of contents. A file is unpacked when it is read, into its stated size. */
export async function listZip(zip: Source): Promise<Source[] | Refusal> {
  const tooLarge = refusal('zipTooLarge', MAX_VOICE_MEGABYTES);
  if (zip.size > MAX_BYTES) return tooLarge;

  const files: Source[] = [];
  let entries = 0;
  try {
    const packed = await zip.read();
    const unpack = (path: string): Uint8Array =>
      unzipSync(packed, { filter: ({ name }) => name === path })[path] ?? new Uint8Array();
    unzipSync(packed, {
      filter({ name: path, size, originalSize }) {
        if (++entries > MAX_UPLOAD_FILES) throw new RangeError('No need to list the rest');
        const read = (): Promise<Uint8Array> => Promise.resolve(path).then(unpack);
        if (!/[/\\]$/.test(path)) files.push({ path, size: Math.max(size, originalSize), read });
        return false;
      },
    });
  } catch {
    return entries > MAX_UPLOAD_FILES
      ? refusal('tooManyClipFiles', MAX_UPLOAD_FILES)
      : refusal('zipUnreadable');
  }
  return files.reduce((total, { size }) => total + size, 0) > MAX_BYTES ? tooLarge : files;
}
