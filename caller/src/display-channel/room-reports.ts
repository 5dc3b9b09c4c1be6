// The room is fed as the second window is. This passes on what the server does not know by itself.
import { ROOM_PULSE_MS } from '@bingo-hall/shared/room';
import { DEFAULT_VOICE, isBuiltInVoice } from '@bingo-hall/shared/voices';
import { sendScreenReport, type ScreenReport } from '../api/screen-report';
import { ownVoice } from '../hall/patterns-and-voices';
import { randomKey } from '../platform/random-key';
import { room } from '../session/room';
import { callSpeedMs, voice } from '../storage/preferences';
import { languageIn } from './languages';
import type { DisplayFeed, DisplayMessage, GameMessage, SaleMessage } from './messages';

/** Cards that are sold in a rush go together, since every phone pays for every report. */
const SALE_GAP_MS = 800;
const RETRY_MS = 2000;
const SOURCE_KEY = 'roomSource';

/** It survives a reload, so that the tab goes on holding the room. */
function sourceOfTab(): string {
  try {
    const kept = sessionStorage.getItem(SOURCE_KEY) ?? randomKey();
    sessionStorage.setItem(SOURCE_KEY, kept);
    return kept;
  } catch {
    return randomKey();
  }
}

const source = sourceOfTab();
let shown: SaleMessage | GameMessage | undefined;
let isCalling = false;
let sent: { text: string; atMs: number; cards: string | undefined } | undefined;
let isSending = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function reportOf(message: SaleMessage | GameMessage): ScreenReport {
  const chosen = voice.peek();
  const spoken = isBuiltInVoice(chosen)
    ? { builtIn: chosen }
    : { builtIn: ownVoice(chosen)?.fallback ?? DEFAULT_VOICE, ownId: chosen };
  const report = { source, language: languageIn(message), voice: spoken };
  if (message.type === 'sale') {
    const { kind, cards, betsBirr, prize, patterns, seedHash, clientSeed } = message;
    const { jackpot, bonus, winBonuses, isFree, isLastCall, note } = message;
    const sale = { kind, cards, betsBirr, prize, patterns, seedHash, clientSeed };
    const offers = { jackpot, bonus, winBonuses, isFree, isLastCall, note };
    return { ...report, sale: { ...sale, ...offers } as ScreenReport['sale'] };
  }
  const { id = '', isShuffling, checked, unsoldCard } = message;
  const pace = isCalling ? callSpeedMs.peek() : undefined;
  return {
    ...report,
    game: { id, isShuffling, callSpeedMs: pace, checkedCard: checked?.card, unsoldCard },
  };
}

function sendIn(delayMs: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => void sendIfDue(), delayMs);
}

/** One at a time and only the latest, so that an old sale can never arrive after its game. */
async function sendIfDue(): Promise<void> {
  if (!shown || isSending) return;
  const report = reportOf(shown);
  const text = JSON.stringify(report);
  const gapMs = text === sent?.text ? ROOM_PULSE_MS : report.sale ? SALE_GAP_MS : 0;
  const waitMs = (sent?.atMs ?? -Infinity) + gapMs - performance.now();
  if (waitMs > 0) {
    sendIn(waitMs);
    return;
  }

  const cards = report.sale?.cards.join();
  const isChange = sent !== undefined && cards !== sent.cards;
  isSending = true;
  const isOn = await sendScreenReport({ ...report, isChange }).catch(() => undefined);
  isSending = false;
  if (isOn === false) room.value = undefined;
  if (isOn) sent = { text, cards, atMs: performance.now() };
  sendIn(isOn ? 0 : RETRY_MS);
}

/** Gives a function that stops the reports. */
export function reportToRoom(feed: DisplayFeed): () => void {
  let latest: typeof shown;
  function postMessage(message: DisplayMessage): void {
    if (message.type === 'countdown') isCalling = message.seconds !== undefined;
    if (message.type === 'sale' || message.type === 'game') shown = latest = message;
    sendIn(0);
  }
  const stopFeed = feed({ onmessage: null, postMessage });
  return () => {
    stopFeed();
    // The next screen may have begun to report already.
    if (shown === latest) shown = undefined;
  };
}
