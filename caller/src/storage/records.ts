// What IndexedDB holds. A browser may have these from an earlier release, so fields are only added.
import type { WireCard } from '@bingo-hall/shared/cards';
import type { GameEvent, PrivateGame } from '@bingo-hall/shared/games';
import type { Refusal } from '@bingo-hall/shared/refusals';

/** A deck that has no id is a bare list. */
export type StoredDeck = WireCard[] | { deckId: string; cards: WireCard[] };

/** All that is needed to play a game to its end without the server. */
export interface StoredGame extends PrivateGame {
  readonly id: string;
  readonly hallKey: string;
  readonly startedAt: string;
  /** Tells the server which device calls the game. It is stored with the game, so it survives a reload. */
  readonly deviceId?: string;
  /** How many events the game had when it was taken from another device. */
  readonly takenOverAt?: number;
  /** Noted at the start, since the server cannot be asked when the network is gone. */
  readonly canAskForVoid?: boolean;
  /** It was started on the reserve, so its start and its result are delivered by that. */
  readonly isOffline?: boolean;
}

export interface OpenGame {
  readonly game: StoredGame;
  readonly events: readonly GameEvent[];
}

export interface EntryBase {
  readonly hallKey: string;
  readonly game: Pick<StoredGame, 'id' | 'number' | 'deviceId' | 'isOffline'>;
  /** Set when the server has said no for good. The entry then stays until the operator acts. */
  readonly refused?: { readonly message: string; readonly refusal: Refusal | undefined };
}

export interface ClaimEntry extends EntryBase {
  readonly type: 'claim';
  readonly card: number;
  readonly calledNumbers: string[];
  readonly isWinner: boolean;
  /** The game's record, up to and with this claim. */
  readonly events: GameEvent[];
}

export interface EndEntry extends EntryBase {
  readonly type: 'end';
  readonly events: GameEvent[];
  readonly winners: readonly number[];
}

export interface VoidEntry extends EntryBase {
  readonly type: 'void';
  readonly reason: string;
}

export interface InspectionEntry extends EntryBase {
  readonly type: 'inspection';
  readonly shortcut: string;
}

/** A claim for a card that is not in the game. The server records it, and refuses it. */
export interface UnsoldEntry extends EntryBase, Pick<ClaimEntry, 'card' | 'calledNumbers'> {
  readonly type: 'unsold';
}

/** What the owner is told of the operator, who therefore neither sees it nor can discard it. */
export type Report = InspectionEntry | UnsoldEntry;

/** Something that the server must hear of. It holds all that its request needs. */
export type Entry = ClaimEntry | EndEntry | VoidEntry | Report;
