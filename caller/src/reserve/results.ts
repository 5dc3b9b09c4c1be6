// Turns what the caller would tell the server of an offline game into items of the log.
import type { OfflineItem } from '@bingo-hall/shared/contract';
import { lineupOf, replay } from '@bingo-hall/shared/games';
import { birr, fromBirr } from '@bingo-hall/shared/money';
import { settleStanding } from '@bingo-hall/shared/plan';
import { storedGame } from '../games/game-store';
import { reserveText } from '../i18n/sections/reserve';
import { hallKey } from '../session/session';
import type { EndEntry, Entry, StoredGame } from '../storage/records';
import { changeHeld, isStartWaiting, readHeld, type Held } from './held';
import { listed, withListed } from './last-games';
import { newMovement, refundedOf } from './offline-till';
import { stampOf } from './play';

const isOurs = ({ game, type }: Entry): boolean => !!game.isOffline && type !== 'inspection';

function itemOf(entry: Entry, held: Held, at: string): OfflineItem | undefined {
  const about = { ...stampOf(held), at, gameId: entry.game.id };
  switch (entry.type) {
    case 'end':
      return { ...about, type: 'end', events: entry.events, deviceId: entry.game.deviceId };
    case 'void':
      return { ...about, type: 'void', reason: entry.reason };
    case 'unsold':
      return { ...about, type: 'unsold', card: entry.card, calls: entry.calledNumbers.length };
    default:
      return undefined;
  }
}

/** A game that the server started is listed too, since the line may have dropped while it was played. */
function withResult(held: Held, game: StoredGame, { events }: EndEntry): Held {
  const standing = { ...replay(game, events), isEnded: true };
  const { paid } = settleStanding(game, standing);
  const houseWin = game.houseWin && standing.calls >= game.winningCalls;
  const isUnclaimed = !standing.win && !houseWin;
  const cards = game.cards.map(({ number }) => number);
  const ended = {
    ...listed(game),
    status: 'finished',
    payout: paid,
    isUnclaimed,
    houseWin,
  } as const;
  return {
    ...withListed(held, ended),
    unwonLineup: isUnclaimed && !game.houseWin ? lineupOf({ kind: game.kind, cards }) : undefined,
  };
}

/** The server records this refund by itself. It is listed here so that the cashier does not add it again. */
function withRefund(held: Held, gameId: string, note: string, at: string): Held {
  const { stakesBirr = 0, isUnclaimed } = held.lastGames.find(({ id }) => id === gameId) ?? {};
  const amount = birr(fromBirr(stakesBirr) - refundedOf(held, gameId));
  if (!held.till.shift || !isUnclaimed || amount <= 0) return held;
  const refund = {
    ...newMovement(held, at, { id: gameId, kind: 'refund', amount, note, gameId }),
    shiftId: '',
  };
  return { ...held, till: { ...held.till, movements: [...held.till.movements, refund] } };
}

/** The outbox goes before the log. A result from after an offline close would then land in that shift. */
function holdingBack(held: Held, gameId: string): Held {
  const { delivered, logged, closedUpTo = 0, heldBack = {} } = held;
  const others = Object.entries(heldBack).filter(([, place]) => place > delivered);
  const own = closedUpTo > delivered ? [[gameId, logged] as const] : [];
  return { ...held, heldBack: Object.fromEntries([...others, ...own]) };
}

/** An End holds the whole record, claims and all. Without one the server has the game, and takes its claims itself. */
export async function takeEntries(
  entries: readonly Entry[],
  closedGameId?: string,
): Promise<readonly Entry[]> {
  const end = entries.find((entry): entry is EndEntry => entry.type === 'end');
  const game = (await storedGame(end?.game.id))?.game;
  await changeHeld(hallKey.peek(), (before, at) => {
    let held = end && game ? withResult(before, game, end) : before;
    for (const entry of entries)
      if (entry.type === 'void') held = withRefund(held, entry.game.id, entry.reason, at);
    if (end && !isOurs(end)) held = holdingBack(held, end.game.id);
    const items = entries.filter(isOurs).flatMap((entry) => itemOf(entry, held, at) ?? []);
    return { held, items, closedGameId: end && isOurs(end) ? closedGameId : undefined };
  });
  return entries.filter((entry) => !isOurs(entry) || (entry.type === 'claim' && !end));
}

export async function refuseIfWaiting({ id, isOffline }: Entry['game']): Promise<void> {
  const held = await readHeld();
  if (!held) return;
  const isHeldBack = (held.heldBack?.[id] ?? 0) > held.delivered;
  if (isHeldBack || (isOffline && (await isStartWaiting(held, id))))
    throw new Error(reserveText().keptHere);
}
