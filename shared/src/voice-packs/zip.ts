import { refusal, type Refusal } from '../refusals';
import { MAX_UPLOAD_FILES, MAX_VOICE_MEGABYTES, MEGABYTE } from '../voices';
import { understatesSizes } from '../zip';
import { unzipSync, type UnzipFileInfo } from 'fflate';

/** A file that was chosen, or that lies in a chosen zip. */
export interface ClipFile {
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

const MAX_BYTES = MAX_VOICE_MEGABYTES * MEGABYTE;
const TOO_LARGE = refusal('zipTooLarge', MAX_VOICE_MEGABYTES);

/** Stops one entry past the limit. */
function entriesOf(packed: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(packed, {
      filter(entry) {
        if (entries.push(entry) > MAX_UPLOAD_FILES) throw new RangeError('No need to list more');
        return false;
      },
    });
  } catch (error) {
    if (entries.length <= MAX_UPLOAD_FILES) throw error;
  }
  return entries;
}

function sourcesIn(packed: Uint8Array): ClipFile[] | Refusal {
  const entries = entriesOf(packed);
  if (entries.length > MAX_UPLOAD_FILES) return refusal('tooManyClipFiles', MAX_UPLOAD_FILES);

  const unpack = (path: string): Uint8Array =>
    unzipSync(packed, { filter: ({ name }) => name === path })[path] ?? new Uint8Array();
  const ofFiles = entries.filter(({ name }) => !/[/\\]$/.test(name));
  const files = ofFiles.map(({ name: path, size, originalSize }) => ({
    path,
    size: Math.max(size, originalSize),
    read: () => Promise.resolve(path).then(unpack),
  }));
  if (files.reduce((total, { size }) => total + size, 0) > MAX_BYTES) return TOO_LARGE;
  return understatesSizes(packed, ofFiles) ? refusal('zipUnreadable') : files;
}

/** Keeps only the zip in memory: a file is unpacked when it is read. */
export async function listZip(zip: ClipFile): Promise<ClipFile[] | Refusal> {
  if (zip.size > MAX_BYTES) return TOO_LARGE;
  try {
    return sourcesIn(await zip.read());
  } catch {
    return refusal('zipUnreadable');
  }
}
