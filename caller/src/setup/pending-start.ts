import type { StartBody } from '../api/games';
import { hallKey } from '../session/session';
import { readNote, writeNote } from '../storage/notes';
import { json, stored } from '../storage/stored';

/** Stored before it is sent: if the answer is lost, the same start is repeated and not paid twice. */
export interface PendingStart {
  readonly key: string;
  /** Who asked for what, without the order of the cards or the speed, which cost nothing. */
  readonly sale: string;
  readonly body: StartBody;
  /** Each sending so far was refused, as for want of the owner's passcode. */
  readonly isRefused?: boolean;
}

function isPendingStart(value: unknown): value is PendingStart {
  const { key, sale, body } = (value ?? {}) as Partial<PendingStart>;
  return (
    typeof key === 'string' && typeof sale === 'string' && Array.isArray(body?.cardPaletteNumbers)
  );
}

/** Kept twice: IndexedDB survives a power cut, and localStorage works when IndexedDB is full. */
const copy = stored('pendingStart', json(isPendingStart));

const noteKey = (): string => `start ${hallKey.peek()}`;

export async function readPendingStart(): Promise<PendingStart | undefined> {
  const noted = await readNote(noteKey());
  return isPendingStart(noted) ? noted : copy.value;
}

export async function keepPendingStart(start: PendingStart | undefined): Promise<void> {
  copy.value = start;
  await writeNote(noteKey(), start);
}
