import { KINDS } from '@bingo-hall/shared/games';
import { toBirr } from '@bingo-hall/shared/money';
import { multiplierPattern, patterns } from '../storage/preferences';
import type { StoredGame } from '../storage/records';
import { clientSeed, playersSeed } from './client-seed';
import { multiplierKind, setBets } from './multiplier-form';
import { saveSale } from './saved-sale';
import { draftCards } from './sold-cards';
import { kind, typedBet } from './standard-form';

/** Fills setup with a game's own sale, which may have been made on another device. */
export function reopenSale(game: StoredGame): Promise<void> {
  const cards = game.cards.map(({ number }) => number);
  const betsBirr = game.bets.map(toBirr);
  const names = game.patterns.map(({ name }) => name);
  draftCards.value = cards;
  clientSeed.value = playersSeed(game.clientSeed);

  if (KINDS[game.kind].hasBetPerCard) {
    betsBirr.forEach((betBirr, index) => setBets(cards.slice(index, index + 1), betBirr));
    multiplierKind.value = game.kind;
    multiplierPattern.value = names[0] ?? 'any';
  } else {
    // A jackpot game has a button of its own, and may have no bet.
    if (!KINDS[game.kind].paysJackpot) kind.value = game.kind;
    typedBet.value = betsBirr[0] ? String(betsBirr[0]) : '';
    patterns.value = names;
  }
  return saveSale();
}
