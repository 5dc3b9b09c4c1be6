import { ballLabel } from '@bingo-hall/shared/cards';
import { replay } from '@bingo-hall/shared/games';
import type {
  ClaimEntry,
  EndEntry,
  EntryBase,
  InspectionEntry,
  OpenGame,
  StoredGame,
  UnsoldEntry,
  VoidEntry,
} from '../storage/records';

function entryBaseOf({ hallKey, id, number, deviceId, isOffline }: StoredGame): EntryBase {
  return { hallKey, game: { id, number, deviceId, isOffline } };
}

/** The claims from event `from` on. One that was withdrawn since is left out: alone, it would win. */
export function claimEntries({ game, events }: OpenGame, from: number): ClaimEntry[] {
  const first = Math.max(from, events.findLastIndex(({ type }) => type === 'withdrawn') + 1);
  return events.flatMap((event, index) => {
    if (index < first || event.type !== 'checked') return [];
    const soFar = events.slice(0, index + 1);
    return {
      ...entryBaseOf(game),
      type: 'claim',
      card: event.card,
      calledNumbers: game.balls.slice(0, event.calls).map(ballLabel),
      isWinner: replay(game, soFar).claims.at(-1)?.isWinner ?? false,
      events: soFar,
    };
  });
}

/** `winners` are those that the cashier was shown. */
export function endEntry({ game, events }: OpenGame, winners: readonly number[]): EndEntry {
  return { ...entryBaseOf(game), type: 'end', events: [...events], winners };
}

export function voidEntry(game: StoredGame, reason: string): VoidEntry {
  return { ...entryBaseOf(game), type: 'void', reason };
}

export function inspectionEntry(game: StoredGame, shortcut: string): InspectionEntry {
  return { ...entryBaseOf(game), type: 'inspection', shortcut };
}

export function unsoldEntry(game: StoredGame, card: number, calls: number): UnsoldEntry {
  const calledNumbers = game.balls.slice(0, calls).map(ballLabel);
  return { ...entryBaseOf(game), type: 'unsold', card, calledNumbers };
}
