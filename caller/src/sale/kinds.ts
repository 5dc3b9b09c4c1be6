// Where setup offers each kind of game. All of it follows from the table of kinds.
import { GAME_KINDS, KINDS, kindsWith, type GameKind } from '@bingo-hall/shared/games';

/** These have a tab. A jackpot game has a button in the jackpot's panel instead. */
export const TAB_KINDS = GAME_KINDS.filter((kind) => !KINDS[kind].paysJackpot);

/** The standard setup sells these, and the multiplier setup the other tabs. */
export const ONE_BET_KINDS = TAB_KINDS.filter((kind) => !KINDS[kind].hasBetPerCard);
export const BET_PER_CARD_KINDS: readonly GameKind[] = kindsWith('hasBetPerCard');

export const JACKPOT_KIND = kindsWith('paysJackpot')[0] as GameKind;
