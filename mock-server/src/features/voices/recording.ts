import { refusal } from '@bingo-hall/shared/refusals';
import { clipVersion, MAX_CLIP_SECONDS, refuseClipSize } from '@bingo-hall/shared/voices';
import type { IFormat } from 'music-metadata';
import type { ClipRow } from '../../db/voice-tables';
import { Refused, refuseIf } from '../../plumbing/http/refused';

/** Anything shorter is a file's header with next to nothing after it. */
const MIN_CLIP_SECONDS = 0.1;

const PLAYABLE_CODECS = /AAC|Layer 3|Vorbis|Opus|FLAC/i;
/** 65534 is the "extensible" header, which recorders write for 24-bit sound. */
const PLAYABLE_IN_WAV = /^(PCM|IEEE_FLOAT)$|65534/;

function isPlayable({ container, codec = '' }: IFormat): boolean {
  return (container === 'WAVE' ? PLAYABLE_IN_WAV : PLAYABLE_CODECS).test(codec);
}

async function formatOf(file: Uint8Array): Promise<IFormat | undefined> {
  const { parseBuffer } = await import('music-metadata');
  return parseBuffer(file, undefined, { duration: true, skipCovers: true }).then(
    ({ format }) => format,
    () => undefined,
  );
}

/** Judges an upload by what is in it, whatever it was named. */
export async function readRecording(audio: string): Promise<Omit<ClipRow, 'voice_id' | 'name'>> {
  const file = Buffer.from(audio, 'base64');
  refuseIf(refuseClipSize(file.length));

  const format = await formatOf(file);
  if (!format?.codec || format.hasVideo) throw new Refused(refusal('clipNotSound'));
  const { container = '', codec, duration = 0 } = format;
  if (!isPlayable(format)) {
    throw new Refused(refusal('clipFormat', `${container}, ${codec}`.slice(0, 60)));
  }
  if (!(duration >= MIN_CLIP_SECONDS && duration < Infinity)) {
    throw new Refused(refusal('clipNoLength'));
  }
  if (duration > MAX_CLIP_SECONDS) {
    throw new Refused(refusal('clipTooLong', Math.ceil(duration), MAX_CLIP_SECONDS));
  }
  return {
    version: clipVersion(file),
    length_ms: Math.round(duration * 1000),
    size_bytes: file.length,
    audio,
  };
}
