import { refusal } from '@bingo-hall/shared/refusals';
import { clipVersion, refuseClipLength, refuseClipSize } from '@bingo-hall/shared/voices';
import type { IFormat } from 'music-metadata';
import type { ClipRow } from '../../db/voice-tables';
import { Refused, refuseIf } from '../../plumbing/http/refused';

/** Anything shorter is a file's header with next to nothing after it. */
const MIN_CLIP_SECONDS = 0.1;

const PLAYABLE_CODECS = /AAC|Layer 3|Vorbis|Opus|FLAC/i;
/** 65534 is the "extensible" header, which recorders write for 24-bit sound. */
const PLAYABLE_IN_WAV = /^(PCM|IEEE_FLOAT)$|65534/;
/** Plain phones record in AMR, bare or in a 3gp, and the parser takes it for no sound at all. */
const AMR_MARKS = ['#!AMR', 'samr', 'sawb'];

function isPlayable({ container, codec = '' }: IFormat): boolean {
  return (container === 'WAVE' ? PLAYABLE_IN_WAV : PLAYABLE_CODECS).test(codec);
}

async function formatOf(file: Buffer): Promise<IFormat | undefined> {
  const { parseBuffer } = await import('music-metadata');
  // 3gp is MP4 under another brand, which the parser does not know by itself.
  const mimeType = file.toString('latin1', 4, 8) === 'ftyp' ? 'audio/mp4' : undefined;
  return parseBuffer(file, mimeType, { duration: true, skipCovers: true }).then(
    ({ format }) => format,
    () => undefined,
  );
}

/** Judges an upload by what is in it, whatever it was named. */
export async function readRecording(audio: string): Promise<Omit<ClipRow, 'voice_id' | 'name'>> {
  const file = Buffer.from(audio, 'base64');
  refuseIf(refuseClipSize(file.length));

  const format = await formatOf(file);
  if (!format?.codec && AMR_MARKS.some((mark) => file.includes(mark))) {
    throw new Refused(refusal('clipFormat', 'AMR'));
  }
  // A picture beside the sound does no harm: a browser decodes the sound alone.
  if (!format?.codec || format.hasAudio === false) throw new Refused(refusal('clipNotSound'));
  const { container = '', codec, duration = 0 } = format;
  if (!isPlayable(format)) {
    throw new Refused(refusal('clipFormat', `${container}, ${codec}`.slice(0, 60)));
  }
  if (!(duration >= MIN_CLIP_SECONDS && duration < Infinity)) {
    throw new Refused(refusal('clipNoLength'));
  }
  refuseIf(refuseClipLength(duration));
  return {
    version: clipVersion(file),
    length_ms: Math.round(duration * 1000),
    size_bytes: file.length,
    audio,
  };
}
