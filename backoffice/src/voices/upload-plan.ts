import { refusal, type Refusal } from '@bingo-hall/shared/refusals';
import {
  clipOfFile,
  isSystemFile,
  MAX_UPLOAD_FILES,
  refuseClipSize,
  SPOKEN_CLIPS,
} from '@bingo-hall/shared/voices';
import { listZip, type ClipFile } from './zip';

export interface PlannedClip extends ClipFile {
  readonly clip: string;
}

export interface Fault {
  /** The file or files at fault. */
  readonly path: string;
  readonly reason: Refusal;
}

/** Every chosen file is in exactly one of these. */
export interface UploadPlan {
  readonly clips: readonly PlannedClip[];
  readonly faults: readonly Fault[];
  readonly systemFiles: number;
}

function sourceOf(file: File): ClipFile {
  return {
    path: file.webkitRelativePath || file.name,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

/** Sorts files by their names alone. What is in them is for the server to judge. */
function planSources(sources: readonly ClipFile[]): UploadPlan {
  const wanted = sources.filter(({ path }) => !isSystemFile(path));
  const named: PlannedClip[] = [];
  const faults: Fault[] = [];
  for (const source of wanted) {
    const clip = clipOfFile(source.path);
    if (typeof clip === 'string') named.push({ ...source, clip });
    else faults.push({ path: source.path, reason: clip });
  }

  const clips: PlannedClip[] = [];
  for (const clip of SPOKEN_CLIPS) {
    const rivals = named.filter((each) => each.clip === clip);
    const reason =
      rivals.length > 1 ? refusal('clipGivenTwice', clip) : refuseClipSize(rivals[0]?.size ?? 0);
    if (reason) faults.push({ path: rivals.map(({ path }) => path).join(', '), reason });
    else clips.push(...rivals);
  }
  return { clips, faults, systemFiles: sources.length - wanted.length };
}

export async function planUpload(files: readonly File[]): Promise<UploadPlan> {
  const sources: ClipFile[] = [];
  const faults: Fault[] = [];
  for (const source of files.map(sourceOf)) {
    const isZip = /\.zip$/i.test(source.path) && !isSystemFile(source.path);
    const found = isZip ? await listZip(source) : [source];
    if (Array.isArray(found)) sources.push(...found);
    else faults.push({ path: source.path, reason: found });

    if (sources.length > MAX_UPLOAD_FILES) {
      const reason = refusal('tooManyClipFiles', MAX_UPLOAD_FILES);
      return { clips: [], faults: [{ path: source.path, reason }], systemFiles: 0 };
    }
  }
  const plan = planSources(sources);
  return { ...plan, faults: [...faults, ...plan.faults] };
}

/** For a file that was chosen for one clip, whatever its name. */
export function planReplacement(clip: string, file: File): UploadPlan {
  const source = sourceOf(file);
  const reason = refuseClipSize(file.size);
  return reason
    ? { clips: [], faults: [{ path: source.path, reason }], systemFiles: 0 }
    : { clips: [{ ...source, clip }], faults: [], systemFiles: 0 };
}
