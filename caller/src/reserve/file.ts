// The games that wait, as a file that any phone with a line can deliver.
import type { OfflineItem } from '@bingo-hall/shared/contract';
import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { sendBatch, type ReserveKey } from '../api/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { firstBatchOf } from './deliver';
import { readLog, type Held } from './held';

const FORMAT = 'bingo-hall offline games 1';
/** Far more than 72 hours of play. */
const MAX_FILE_MEGABYTES = 50;

export interface GamesFile extends ReserveKey {
  readonly format: typeof FORMAT;
  readonly username: string;
  readonly from: number;
  readonly items: readonly OfflineItem[];
}

export const countGames = ({ items }: GamesFile): number =>
  items.filter((item) => (item as OfflineItem | null)?.type === 'game').length;

export async function gamesFileOf(held: Held): Promise<GamesFile> {
  const { deployment, id, secret, username, delivered: from } = held;
  return {
    format: FORMAT,
    deployment,
    id,
    secret,
    username,
    from,
    items: await readLog(held, from),
  };
}

export async function saveGamesFile(held: Held): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(await gamesFileOf(held))], { type: 'application/json' }),
  );
  link.download = `${held.username}-games-${held.lastSequence}.json`;
  link.click();
}

function parsed(text: string): Partial<GamesFile> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

export async function readGamesFile(chosen: Blob): Promise<GamesFile> {
  const text = reserveText().deliver;
  if (chosen.size > MAX_FILE_MEGABYTES * 2 ** 20)
    throw new Error(text.tooLarge(MAX_FILE_MEGABYTES));
  const file = parsed(await chosen.text());
  const { format, deployment, id, secret, username, from, items } = file;
  const isWhole =
    format === FORMAT &&
    DEPLOYMENTS.some((each) => each === deployment) &&
    [id, secret, username].every((field) => typeof field === 'string') &&
    Number.isInteger(from) &&
    Array.isArray(items);
  if (!isWhole) throw new Error(text.notAFile);
  return file as GamesFile;
}

/** The laptop sends the same later, and each counts once. Gives how many were set aside for the reseller. */
export async function deliverFile(
  file: GamesFile,
  onShare: (share: number) => void,
): Promise<number> {
  let refusedCount = 0;
  let sent = 0;
  while (sent < file.items.length) {
    const items = firstBatchOf(file.items.slice(sent));
    refusedCount += (await sendBatch(file, { from: file.from + sent, items, isOldest: false }))
      .refusedCount;
    sent += items.length;
    onShare(sent / file.items.length);
  }
  return refusedCount;
}
