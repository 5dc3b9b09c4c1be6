import type { Ball } from '@bingo-hall/shared/cards';
import type { Claim, GameKind, Standing } from '@bingo-hall/shared/games';
import type { Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import type { Language } from '@bingo-hall/shared/words';
import type { ShownGame } from '../live/scene';
import type { EndedGame } from '../storage/last-ended-game';

/** The windows of one browser talk over this channel, which needs no network. */
export const DISPLAY_CHANNEL = 'bingo-hall display';

export interface SaleNews {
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
  readonly lastGame: EndedGame | undefined;
}

/** Only what has happened. The display is never sent a ball or a winner that is still to come. */
export interface GameNews {
  readonly type: 'game';
  readonly language: Language;
  readonly game: ShownGame;
  readonly calledBalls: readonly Ball[];
  readonly standing: Standing;
  readonly checked: Claim | undefined;
  readonly winningHouseCard: number | undefined;
  readonly isShuffling: boolean;
}

/** An installed display may be of an older build than the operator's window: only add to these. */
export type DisplayMessage =
  | SaleNews
  | GameNews
  | { readonly type: 'countdown'; readonly seconds: number | undefined }
  /** From a screen that has just opened. A display answers `watching`. */
  | { readonly type: 'anyone' }
  | { readonly type: 'watching' };

export interface DisplayChannel extends BroadcastChannel {
  onmessage: ((event: MessageEvent<DisplayMessage>) => void) | null;
  postMessage(message: DisplayMessage): void;
}
