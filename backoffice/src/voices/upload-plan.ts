import { EMPTY_PLAN, faultOf, planPack } from '@bingo-hall/shared/voice-packs';
import type { ClipFile, PackPlan } from '@bingo-hall/shared/voice-packs';
import { refuseClipSize } from '@bingo-hall/shared/voices';

function sourceOf(file: File): ClipFile {
  return {
    path: file.webkitRelativePath || file.name,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  };
}

export function planUpload(files: readonly File[], choice?: string): Promise<PackPlan> {
  return planPack(files.map(sourceOf), choice);
}

/** For a file that was chosen for one clip, whatever its name. */
export function planReplacement(clip: string, file: File): PackPlan {
  const source = sourceOf(file);
  const reason = refuseClipSize(file.size);
  return reason
    ? { ...EMPTY_PLAN, faults: [faultOf([source], reason)] }
    : { ...EMPTY_PLAN, clips: [{ ...source, clip }] };
}

/** Adds a file that was left over to what is still to be sent, and drops it from the faults. */
export function planAssignment(plan: PackPlan, file: ClipFile, clip: string): PackPlan {
  const without = (files: readonly ClipFile[]): ClipFile[] => files.filter((each) => each !== file);
  return {
    ...plan,
    clips: [...plan.clips, { ...file, clip }],
    faults: plan.faults
      .map(({ files, reason }) => faultOf(without(files), reason))
      .filter(({ files }) => files.length > 0),
    leftovers: without(plan.leftovers),
  };
}
