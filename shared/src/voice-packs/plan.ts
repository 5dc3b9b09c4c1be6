import { refusal, type Refusal } from '../refusals';
import { clipOfFile, isSystemFile, MAX_UPLOAD_FILES, OWN_CLIPS, refuseClipSize } from '../voices';
import { namerFor, type Naming } from './naming';
import { ballCountOf } from './numbering';
import { findSchemes, type Scheme } from './schemes';
import { listZip, type ClipFile } from './zip';

export interface PlannedClip extends ClipFile {
  readonly clip: string;
}

export interface Fault {
  /** The file or files at fault, in words. */
  readonly path: string;
  readonly files: readonly ClipFile[];
  readonly reason: Refusal;
}

export interface SchemeChoice {
  /** The path of its first file, by which it is chosen. */
  readonly example: string;
  readonly balls: number;
}

/** Every file is a clip, part of a fault or a system file. */
export interface PackPlan {
  readonly clips: readonly PlannedClip[];
  readonly faults: readonly Fault[];
  readonly systemFiles: number;
  /** The recordings among the faults that only their names keep out. */
  readonly leftovers: readonly ClipFile[];
  /** What the owner must choose from before any file is used. */
  readonly question?: readonly SchemeChoice[];
}

export const EMPTY_PLAN: PackPlan = { clips: [], faults: [], systemFiles: 0, leftovers: [] };

/** Packs come with pictures of the balls, which must not pass for a second set of calls. */
const NOT_SOUND =
  /\.(png|jpe?g|gif|svg|webp|ico|txt|md|json|[jt]sx?|css|html?|pdf|docx?|xlsx?|csv|meta|map|pkf?)$/i;
const MAX_PATHS_LISTED = 4;

export function faultOf(files: readonly ClipFile[], reason: Refusal): Fault {
  const paths = files.map(({ path }) => path);
  const path = paths.length > MAX_PATHS_LISTED ? `${paths[0]} … ${paths.at(-1)}` : paths.join(', ');
  return { path, files, reason };
}

function whyNotSound({ path }: ClipFile): Refusal {
  const clip = clipOfFile(path);
  return typeof clip === 'string' ? refusal('clipNotSound') : clip;
}

/** Takes one file for each clip, where one has the plainest name. */
function pickClips(named: ReadonlyMap<ClipFile, Naming>): Pick<PackPlan, 'clips' | 'faults'> {
  const clips: PlannedClip[] = [];
  const faults: Fault[] = [];
  for (const clip of OWN_CLIPS) {
    const rivals = [...named].filter(([, naming]) => naming.clip === clip);
    const files = rivals.map(([file]) => file);
    const bestRank = Math.min(...rivals.map(([, { rank }]) => rank));
    const [best, ...equals] = files.filter((file) => named.get(file)?.rank === bestRank);
    if (!best) continue;
    if (equals.length > 0) {
      faults.push(faultOf(files, refusal('clipGivenTwice', clip)));
      continue;
    }
    const tooLarge = refuseClipSize(best.size);
    if (tooLarge) faults.push(faultOf([best], tooLarge));
    else clips.push({ ...best, clip });
    for (const file of files.filter((each) => each !== best)) {
      faults.push(faultOf([file], refusal('clipTakenFrom', clip, best.path)));
    }
  }
  return { clips, faults };
}

function askAbout(schemes: readonly Scheme[], files: readonly ClipFile[]): PackPlan {
  const question = schemes.map((scheme) => ({
    example: scheme.files[0]?.file.path ?? '',
    balls: ballCountOf(scheme.files),
  }));
  const examples = question.map(({ example }) => example).join(', ');
  const reason = refusal(schemes.length > 1 ? 'clipSchemes' : 'clipSchemeDoubtful', examples);
  return { ...EMPTY_PLAN, faults: [faultOf(files, reason)], question };
}

/** Sorts files by their names alone. What is in them is for the server to judge. */
function planFiles(files: readonly ClipFile[], choice: string | undefined): PackPlan {
  const isSound = ({ path }: ClipFile): boolean => !NOT_SOUND.test(path);
  const { schemes, strays } = findSchemes(files.filter(isSound));
  const isUnclear = schemes.length > 1 || schemes.some(({ isDoubtful }) => isDoubtful);
  if (isUnclear && choice === undefined) return askAbout(schemes, files);

  const chosen = schemes.find(
    (scheme) => choice === undefined || scheme.files.some(({ file }) => file.path === choice),
  );
  const others = schemes.filter((scheme) => scheme !== chosen);
  const nameOf = namerFor(chosen, others, strays);
  const named = new Map<ClipFile, Naming>();
  const unnamed: Fault[] = [];
  const unchosen: ClipFile[] = [];
  for (const file of files) {
    const naming = isSound(file) ? nameOf(file) : whyNotSound(file);
    if (!naming) unchosen.push(file);
    else if ('clip' in naming) named.set(file, naming);
    else unnamed.push(faultOf([file], naming));
  }

  const picked = pickClips(named);
  const faults = [...unnamed, ...picked.faults];
  if (unchosen.length > 0) faults.push(faultOf(unchosen, refusal('clipSchemeNotChosen')));
  const leftovers = faults
    .flatMap((fault) => fault.files)
    .filter((file) => isSound(file) && !refuseClipSize(file.size));
  return { ...EMPTY_PLAN, clips: picked.clips, faults, leftovers };
}

/**
 * Works out which clip each file of a folder or a zip is. `choice` answers a plan's question with
 * the path of any file of the wanted scheme; a path of none leaves all the schemes out.
 */
export async function planPack(given: readonly ClipFile[], choice?: string): Promise<PackPlan> {
  const files: ClipFile[] = [];
  const zipFaults: Fault[] = [];
  for (const source of given) {
    const isZip = /\.zip$/i.test(source.path) && !isSystemFile(source.path);
    const found = isZip ? await listZip(source) : [source];
    if (Array.isArray(found)) files.push(...found);
    else zipFaults.push(faultOf([source], found));

    if (files.length > MAX_UPLOAD_FILES) {
      const reason = refusal('tooManyClipFiles', MAX_UPLOAD_FILES);
      return { ...EMPTY_PLAN, faults: [faultOf([source], reason)] };
    }
  }
  const wanted = files.filter(({ path }) => !isSystemFile(path));
  const plan = planFiles(wanted, choice);
  const systemFiles = files.length - wanted.length;
  return { ...plan, faults: [...zipFaults, ...plan.faults], systemFiles };
}
