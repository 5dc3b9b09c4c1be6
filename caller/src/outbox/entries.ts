import { ballLabel } from '@bingo-hall/shared/cards';
import { replay, type GameEvent } from '@bingo-hall/shared/games';
import type { Refusal } from '@bingo-hall/shared/refusals';
import type { OpenGame } from '../live/game-store';
import type { StoredGame } from '../live/stored-game';

interface Envelope {
  readonly hallKey: string;
  readonly game: Pick<StoredGame, 'id' | 'number' | 'deviceId'>;
  /** Set when the server has said no for good. The entry then stays until the operator acts. */
  readonly refused?: { readonly message: string; readonly refusal: Refusal | undefined };
}

export interface ClaimEntry extends Envelope {
  readonly type: 'claim';
  readonly card: number;
  readonly calledNumbers: string[];
  readonly isWinner: boolean;
  /** The game's record, up to and with this claim. */
  readonly events: GameEvent[];
}

export interface EndEntry extends Envelope {
  readonly type: 'end';
  readonly events: GameEvent[];
  readonly winners: readonly number[];
}

export interface VoidEntry extends Envelope {
  readonly type: 'void';
  readonly reason: string;
}

export interface InspectionEntry extends Envelope {
  readonly type: 'inspection';
  readonly shortcut: string;
}

/** Something that the server must hear of. It holds all that its request needs. */
export type Entry = ClaimEntry | EndEntry | VoidEntry | InspectionEntry;

function envelopeOf({ hallKey, id, number, deviceId }: StoredGame): Envelope {
  return { hallKey, game: { id, number, deviceId } };
}

/** The claims from event `from` on. One that was withdrawn since is left out: alone, it would win. */
export function claimEntries({ game, events }: OpenGame, from: number): ClaimEntry[] {
  const first = Math.max(from, events.findLastIndex(({ type }) => type === 'withdrawn') + 1);
  return events.flatMap((event, index) => {
    if (index < first || event.type !== 'checked') return [];
    const soFar = events.slice(0, index + 1);
    return {
      ...envelopeOf(game),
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
  return { ...envelopeOf(game), type: 'end', events: [...events], winners };
}

export function voidEntry(game: StoredGame, reason: string): VoidEntry {
  return { ...envelopeOf(game), type: 'void', reason };
}

export function inspectionEntry(game: StoredGame, shortcut: string): InspectionEntry {
  return { ...envelopeOf(game), type: 'inspection', shortcut };
}
