import { toBirr } from '@bingo-hall/shared/money';
import type { StoredGame } from '../storage/records';
import { setBets } from './multiplier-form';
import { multiplierPattern, patterns } from '../storage/preferences';
import { draftCards } from './sold-cards';
import { clientSeed, playersSeed } from './client-seed';
import { saveSale } from './saved-sale';
import { kind, typedBet } from './standard-form';

/** Fills setup with a game's own sale, which may have been made on another device. */
export function reopenSale(game: StoredGame): Promise<void> {
  const cards = game.cards.map(({ number }) => number);
  const betsBirr = game.bets.map(toBirr);
  const names = game.patterns.map(({ name }) => name);
  draftCards.value = cards;
  clientSeed.value = playersSeed(game.clientSeed);

  if (game.kind === 'multiplierBingo') {
    betsBirr.forEach((betBirr, index) => setBets(cards.slice(index, index + 1), betBirr));
    multiplierPattern.value = names[0] ?? 'any';
  } else {
    // A jackpot game has a button of its own, and may have no bet.
    if (game.kind !== 'jackpot') kind.value = game.kind;
    typedBet.value = betsBirr[0] ? String(betsBirr[0]) : '';
    patterns.value = names;
  }
  return saveSale();
}
