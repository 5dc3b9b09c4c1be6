import { opendir, readFile, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import { describeRefusal, refusal, type Refusal } from '@bingo-hall/shared/refusals';
import { faultOf, planPack, type ClipFile } from '@bingo-hall/shared/voice-packs';
import { MAX_UPLOAD_FILES } from '@bingo-hall/shared/voices';
import { Command } from 'commander';
import { readRecording } from '../features/voices/recording';
import { Refused } from '../plumbing/http/refused';
import { typedPath } from './typed-path';

async function clipFileAt(file: string, path: string): Promise<ClipFile> {
  // A broken link is listed, and refused when it is read.
  const stats = await stat(file).catch(() => undefined);
  const read = (): Promise<Uint8Array> =>
    stats?.isFile() ? readFile(file) : Promise.reject(new Error(`${file} is not a file`));
  return { path, size: stats?.size ?? 0, read };
}

/** Stops at the limit, so that a whole disk is refused as quickly as a small folder. */
async function filesIn(root: string): Promise<ClipFile[]> {
  const files: ClipFile[] = [];
  const folders = [root];
  for (const folder of folders) {
    for await (const entry of await opendir(folder)) {
      const file = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(file);
      else files.push(await clipFileAt(file, relative(root, file).replaceAll(sep, '/')));
      if (Math.max(files.length, folders.length) > MAX_UPLOAD_FILES) {
        throw new Error(describeRefusal(refusal('tooManyClipFiles', MAX_UPLOAD_FILES)));
      }
    }
  }
  return files.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}

async function filesAt(typed: string): Promise<ClipFile[]> {
  const root = typedPath(typed);
  const stats = await stat(root).catch(() => undefined);
  if (!stats) throw new Error(`There is no folder ${typed}.`);
  return stats.isDirectory() ? filesIn(root) : [await clipFileAt(root, basename(root))];
}

/** The judgement that an upload of the file would get. */
async function refuseFile({ read }: ClipFile): Promise<Refusal | undefined> {
  try {
    await readRecording(Buffer.from(await read()).toString('base64'));
    return undefined;
  } catch (error) {
    return (error instanceof Refused && error.refusal) || refusal('clipUnreadable');
  }
}

async function checkVoice(folder: string, { scheme }: { scheme?: string }): Promise<void> {
  const plan = await planPack(await filesAt(folder), scheme);
  const clips: Record<string, string> = {};
  const faults = [...plan.faults];
  for (const file of plan.clips) {
    const reason = await refuseFile(file);
    if (reason) faults.push(faultOf([file], reason));
    else clips[file.clip] = file.path;
  }

  const missing = ALL_BALLS.map(ballLabel).filter((ball) => !(ball in clips));
  const refused = faults.flatMap(({ files, reason }) =>
    files.map(({ path }) => ({ file: path, reason: describeRefusal(reason) })),
  );
  console.log(JSON.stringify({ clips, missing, refused, schemes: plan.question }, null, 2));
  if (plan.question) console.error('Choose one of the schemes, with --scheme and its example.');
  else if (scheme !== undefined && !plan.clips.some(({ path }) => path === scheme)) {
    console.error(`--scheme names ${scheme}, which gave no ball. Give it as "schemes" lists it.`);
  }
  if (missing.length > 0) process.exitCode = 1;
}

export function voiceCommand(): Command {
  const voice = new Command('voice').description('Work with a folder of recordings');
  voice
    .command('check')
    .description('Print as JSON which clip each file is, and exit 1 if a ball is missing')
    .argument('<folder>', 'a folder of recordings, or a zip of them')
    .option('--scheme <file>', 'a file of the set to use, where the folder holds several')
    .action(checkVoice);
  return voice;
}
