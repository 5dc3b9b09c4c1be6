import type { PublicGame, PublicTerms } from '@bingo-hall/shared/games';
import type { GameResult, NumberRuns, PublicSale } from '@bingo-hall/shared/room';
import type { Language, ScreenLanguage } from '@bingo-hall/shared/words';
import type { EndedGame } from '../storage/last-ended-game';

/** The windows of one browser talk over this channel, which needs no network. */
export const DISPLAY_CHANNEL = 'bingo-hall display';

/** An operator's window of an older build sends none of these. */
export interface HallFacts {
  readonly hallName?: string;
  readonly roomCode?: string;
}

export interface Languages {
  /** An older display reads only this, and has no words but the back office's languages. */
  readonly language: Language;
  readonly screenLanguage?: ScreenLanguage;
}

export interface SaleMessage extends PublicSale, HallFacts, Languages {
  readonly type: 'sale';
  readonly deckNumbers?: NumberRuns;
  readonly lastResults?: readonly GameResult[];
  readonly lastGame: EndedGame | undefined;
}

export interface GameMessage extends PublicGame, HallFacts, Languages {
  readonly type: 'game';
  readonly id?: string;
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

export type FeedChannel = Pick<DisplayChannel, 'onmessage' | 'postMessage'>;

/** Keeps every hall display up to date, and gives a function that stops doing so. */
export type DisplayFeed = (channel: FeedChannel) => () => void;
