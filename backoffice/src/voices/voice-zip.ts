import { zipSync } from 'fflate';
import { fileTypeFromBuffer } from 'file-type';

/** Each clip as it is stored, under the name that an upload reads. */
export async function zipOfClips(clips: ReadonlyMap<string, Uint8Array>): Promise<Blob> {
  const files: Record<string, Uint8Array> = {};
  for (const [clip, bytes] of clips) {
    // MP3 alone has no mark at its start by which it is always known.
    const ending = (await fileTypeFromBuffer(bytes))?.ext ?? 'mp3';
    files[`${clip}.${ending}`] = bytes;
  }
  return new Blob([zipSync(files, { level: 1 })], { type: 'application/zip' });
}
