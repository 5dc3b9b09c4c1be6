// The one loop that sends: the events of open games, and the entries that wait in the outbox.
import { NetworkError } from '@bingo-hall/shared/client';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isRefusedForGood } from '../api/failures';
import {
  postClaimAlone,
  sendClaim,
  sendEnd,
  sendInspection,
  sendVoidRequest,
} from '../api/results';
import { findReserve } from '../hall/reserve';
import { errorText } from '../i18n/text';
import { hallKey, token } from '../session/session';
import type { Entry, OpenGame } from '../storage/records';
import { warn } from '../ui/toasts';
import { compareOutcome, compareVerdict } from './disagreements';
import { openRecordOf, sendNextEvents, type OpenRecord } from './open-record';
import { isReport, readOutbox, replaceEntry, type KeyedEntry } from './outbox';

const ROUND_EVERY_MS = 2000;
/** The answer to a ball says whether the game was taken over, so a heartbeat is only for a pause. */
const HEARTBEAT_AFTER_MS = 10_000;

/** Why the oldest entry is still waiting. */
export const deliveryError = signal<unknown>();
/** Goes up with each entry that arrives, since the server's figures have then changed. */
export const deliveredCount = signal(0);

/** The games that this page is calling, each with the time at which its next heartbeat is due. */
const calledRecords = new Map<OpenRecord, number>();
/** The open games that have a request to make in this round. */
const dueRecords = new Set<OpenRecord>();
/** An open game's request that is under way. End abandons it, or one that hangs would hold End up. */
let sending: { readonly record: OpenRecord; readonly abandon: () => void } | undefined;
let round: Promise<void> | undefined;

function hasUnsentEvents({ sentCount, saved }: OpenRecord): boolean {
  return sentCount.peek() < saved.events.length;
}

/** Gives the failure, if there was one. */
async function deliverEvents(record: OpenRecord): Promise<unknown> {
  dueRecords.delete(record);
  if (calledRecords.has(record)) calledRecords.set(record, performance.now() + HEARTBEAT_AFTER_MS);
  const error = await new Promise((resolve) => {
    sending = { record, abandon: () => resolve(undefined) };
    sendNextEvents(record).then(resolve, resolve);
  });
  if (sending && !error && hasUnsentEvents(record)) dueRecords.add(record);
  sending = undefined;
  record.error.value = error;
  return error;
}

async function sendEntry(entry: Entry): Promise<void> {
  await (await findReserve())?.refuseIfWaiting(entry.game);
  if (entry.type === 'claim') compareVerdict(entry, await sendClaim(entry));
  else if (entry.type === 'end') compareOutcome(entry, await sendEnd(entry));
  else if (entry.type === 'void') await sendVoidRequest(entry);
  else if (entry.type === 'unsold') await postClaimAlone(entry);
  else await sendInspection(entry);
}

/** Gives the failure, if it is worth another try. */
async function deliverEntry(entry: KeyedEntry): Promise<unknown> {
  try {
    await sendEntry(entry);
    await replaceEntry(entry.key, undefined);
    deliveredCount.value++;
  } catch (error) {
    // Another hall has signed in meanwhile, and it was that one whom the server refused.
    if (entry.hallKey !== hallKey.peek()) return undefined;
    if (!isRefusedForGood(error)) return error;
    if (isReport(entry)) {
      await replaceEntry(entry.key, undefined);
    } else {
      const { message, refusal } = error;
      await replaceEntry(entry.key, { ...entry, refused: { message, refusal } });
      warn(errorText(error));
    }
  }
  return undefined;
}

/** A game's entries must arrive in order, so one that fails holds up its lane and no other. */
function laneOf(entry: Entry): string {
  return isReport(entry) ? entry.type : entry.game.id;
}

/** Open games go before each entry, so a long backlog never delays play. Gives the first failure. */
async function sendInOrder(): Promise<unknown> {
  const failures = new Map<string, unknown>();
  for (;;) {
    const [record] = dueRecords;
    const recordError = record && (await deliverEvents(record));
    const waiting = await readOutbox();
    // Every other request would wait as long, and the next game's start waits for them all.
    if (recordError instanceof NetworkError) return recordError;

    const entry = waiting.find((each) => !each.refused && !failures.has(laneOf(each)));
    if (!token.peek() || (!entry && dueRecords.size === 0)) return [...failures.values()][0];
    const error = entry && (await deliverEntry(entry));
    if (error instanceof NetworkError) return error;
    if (entry && error) failures.set(laneOf(entry), error);
  }
}

/** Resolves when nothing is left that can be sent for now. It never fails. */
export function deliver(): Promise<void> {
  for (const [record, heartbeatAt] of calledRecords) {
    // A request that is under way looks for more to send when it is answered.
    const isBehind = sending?.record !== record && (hasUnsentEvents(record) || record.error.peek());
    if (isBehind || performance.now() >= heartbeatAt) dueRecords.add(record);
  }
  round ??= sendInOrder()
    .catch((error: unknown) => error)
    .then((error) => {
      deliveryError.value = error;
      round = undefined;
    });
  return round;
}

/** Use this after a post: a round that is under way may already have read the outbox for the last time. */
export async function deliverAll(): Promise<void> {
  await round;
  await deliver();
}

function dequeue(record: OpenRecord): void {
  calledRecords.delete(record);
  dueRecords.delete(record);
  if (sending?.record !== record) return;
  sending.abandon();
  sending = undefined;
}

/** Rounds send this game's new events, or now and then a heartbeat. Gives a function that stops that. */
export function queueRecord(record: OpenRecord): () => void {
  calledRecords.set(record, 0);
  return () => dequeue(record);
}

/** Asks at once whether this device still holds a game that it is calling. */
export function sendHeartbeat(record: OpenRecord): void {
  if (calledRecords.has(record)) calledRecords.set(record, 0);
  void deliver();
}

/** Sends, once, a game that was left open. Gives the failure, if there was one. */
export async function deliverRecord(open: OpenGame): Promise<unknown> {
  const record = openRecordOf(open, { isCalledHere: false });
  dueRecords.add(record);
  await deliverAll();
  dequeue(record);
  return record.error.peek();
}

/** For the operator's screens only, since the crowd at the hall display must not see its warnings. */
export function useOutboxDelivery(): void {
  useEffect(() => {
    // A reserve delivers by itself once it is loaded, whichever screen the browser opens on.
    void findReserve();
    void deliver();
    const timer = setInterval(() => void deliver(), ROUND_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}
