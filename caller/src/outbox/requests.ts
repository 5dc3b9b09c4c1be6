import { hasStatus, type ApiError } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { fromBirr } from '@bingo-hall/shared/money';
import { birrText, t } from '../i18n/text';
import { api } from '../session/session';
import type { ClaimEntry, EndEntry, Entry } from '../storage/records';
import { warn } from '../ui/toasts';

/** Trying again would change nothing. */
export function isRefusedForGood(error: unknown): error is ApiError {
  return hasStatus(error, 400, 403, 404, 409, 413, 422) && error.hasMessage;
}

/** The answer may come long after the game, so the news names it. */
function tell({ game }: Entry, news: string): void {
  warn(game.number === undefined ? news : `${t().gameNumber(game.number)}: ${news}`);
}

/** A backend with only the base API may give no verdict. */
function compareVerdict(entry: ClaimEntry, verdict: Partial<AnswerOf<'isWinner'>>): void {
  if (verdict.isAfterEnd) tell(entry, t().live.alreadyEnded);
  else if (verdict.isWinner === !entry.isWinner) {
    tell(entry, `${t().check.failed} ${t().check.disagreed}`);
  }
}

export async function sendClaim(entry: ClaimEntry): Promise<void> {
  const { game, card, calledNumbers } = entry;
  const verdict = await api().call('isWinner', {
    params: { gameId: game.id, cardNumber: String(card) },
    body: { calledNumbers },
  });
  compareVerdict(entry, { ...verdict });
}

/** The claim counts even when the server will not take the record that leads up to it. */
async function sendRecordBefore({ game, events }: ClaimEntry): Promise<void> {
  if (!(await api().supports('game-events'))) return;
  const body = { from: 0, events, deviceId: game.deviceId };
  await api()
    .call('postEvents', { params: { gameId: game.id }, body })
    .catch((error: unknown) => {
      if (!isRefusedForGood(error)) throw error;
    });
}

/** A backend with only the base API names no winners, and may answer nothing at all. */
function compareOutcome(entry: EndEntry, { status, winners }: Partial<AnswerOf<'endGame'>>): void {
  if (status === 'void') tell(entry, t().live.voided);
  if (status === 'void' || !winners) return;
  const shown = entry.winners;
  if (winners.length === shown.length && winners.every(({ card }) => shown.includes(card))) return;
  const paid = winners.map(
    ({ card, amount }) => `${t().card(card)}, ${birrText(fromBirr(amount))}`,
  );
  tell(entry, t().live.otherWinners(paid.join('; ') || t().live.noWinner));
}

async function sendEnd(entry: EndEntry): Promise<void> {
  const { game, events } = entry;
  const outcome = await api().call('endGame', {
    params: { gameId: game.id },
    body: { events, deviceId: game.deviceId },
    idempotencyKey: ['end', game.id, events.length, game.deviceId].join(' ').trim(),
  });
  compareOutcome(entry, { ...outcome });
}

/** One whose answer was lost is simply sent again: the server counts a game's entries once. */
export async function send(entry: Entry): Promise<void> {
  if (entry.type === 'claim') {
    await sendRecordBefore(entry);
    await sendClaim(entry);
  } else if (entry.type === 'end') {
    await sendEnd(entry);
  } else if (entry.type === 'void') {
    const { game, reason } = entry;
    await api().call('requestVoid', { params: { gameId: game.id }, body: { reason } });
  } else if (await api().supports('inspection-reports')) {
    await api().call('reportInspection', { body: { detectionMethod: entry.shortcut } });
  }
}
