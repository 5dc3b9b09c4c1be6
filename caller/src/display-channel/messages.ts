import type { GameKind, PublicGame, PublicTerms } from '@bingo-hall/shared/games';
import type { Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import type { Language } from '@bingo-hall/shared/words';
import type { EndedGame } from '../storage/last-ended-game';

/** The windows of one browser talk over this channel, which needs no network. */
export const DISPLAY_CHANNEL = 'bingo-hall display';

export interface SaleMessage {
  readonly type: 'sale';
  readonly language: Language;
  readonly kind: GameKind;
  /** In the order in which they were sold. */
  readonly cards: readonly number[];
  /** The lowest and the highest, which differ only in multiplier bingo. */
  readonly betsBirr: readonly number[];
  readonly prize: Santim | undefined;
  readonly patterns: readonly Pattern[];
  readonly seedHash: string | undefined;
  readonly clientSeed: string;
  /** What is not on offer, while the hall plays on its reserve. */
  readonly note?: string;
  readonly lastGame: EndedGame | undefined;
}

export interface GameMessage extends PublicGame {
  readonly type: 'game';
  readonly language: Language;
  /** A display of version 0.1.0 needs a rate to draw a free game. It is given none of the hall's. */
  readonly game: PublicTerms & { readonly commissionRate: 0 };
  readonly isShuffling: boolean;
}

/** An installed display may be of an older build than the operator's window, so keep what it reads. */
export type DisplayMessage =
  | SaleMessage
  | GameMessage
  | { readonly type: 'countdown'; readonly seconds: number | undefined }
  /** From a screen that has just opened. A display answers `watching`. */
  | { readonly type: 'anyone' }
  | { readonly type: 'watching' };

export interface DisplayChannel extends BroadcastChannel {
  onmessage: ((event: MessageEvent<DisplayMessage>) => void) | null;
  postMessage(message: DisplayMessage): void;
}

/** Keeps every hall display up to date, and gives a function that stops doing so. */
export type DisplayFeed = (channel: DisplayChannel) => () => void;
