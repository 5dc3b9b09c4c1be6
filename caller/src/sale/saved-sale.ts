// A sale is money taken. localStorage, from which setup is painted, reaches the disk many seconds
// late, so each change also goes into a note, which is on the disk at once.
import { batch, effect, type Signal } from '@preact/signals';
import { hallKey } from '../session/session';
import { readNote, writeNote } from '../storage/notes';
import { multiplierPattern, patterns } from '../storage/preferences';
import { plainText, readStored, writeStored } from '../storage/stored';
import { clientSeed } from './client-seed';
import { betBirrByCard, defaultBetBirr } from './multiplier-form';
import { draftCards, lastGameCards, savedCards } from './sold-cards';
import { kind, typedBet } from './standard-form';

/** The keys are those of the stored note, so they must not change. */
const SALE: [string, Signal<unknown>][] = Object.entries({
  ...{ draftCards, savedCards, lastGameCards, clientSeed, kind, typedBet, patterns },
  cardBets: betBirrByCard,
  defaultBet: defaultBetBirr,
  multiplierPattern,
});

interface SavedSale {
  /** Goes up with each change. localStorage has it too, and a lower one there has lost changes. */
  readonly revision: number;
  readonly values: Readonly<Record<string, unknown>>;
}

const keyOfHall = (): string => `sale ${hallKey.peek()}`;
const revisionShown = (key: string): number => Number(readStored(key, plainText)) || 0;

/** Resolves once the sale as it stands is on the disk. */
export async function saveSale(): Promise<void> {
  const key = keyOfHall();
  const revision = revisionShown(key) + 1;
  const values = Object.fromEntries(SALE.map(([name, part]) => [name, part.value]));
  writeStored(key, plainText, String(revision));
  await writeNote(key, { revision, values } satisfies SavedSale);
}

async function restoreSale(): Promise<void> {
  const key = keyOfHall();
  const { revision = 0, values } = { ...((await readNote(key)) as Partial<SavedSale>) };
  if (key !== keyOfHall() || revision <= revisionShown(key)) return;
  writeStored(key, plainText, String(revision));
  batch(() => {
    for (const [name, part] of SALE) part.value = values?.[name] ?? part.peek();
  });
}

/** Brings back what a power cut took, and then saves every change. Gives a function that stops. */
export function watchSale(): () => void {
  const saving = restoreSale().then(() => effect(() => void saveSale()));
  return () => void saving.then((stop) => stop());
}
