import { winnersShare, type PublicGame, type PublicTerms } from '@bingo-hall/shared/games';
import { ZERO, type Santim } from '@bingo-hall/shared/money';

/** What each winning card is paid, in the order in which they were checked. */
export function winningsOf(
  game: PublicTerms,
  { win }: PublicGame['standing'],
): Map<number, Santim> {
  const winners = win?.cards ?? [];
  return new Map(
    winners.map((card) => {
      const bet = game.bets[game.cards.findIndex(({ number }) => number === card)] ?? ZERO;
      return [card, winnersShare(game, bet, winners.length)];
    }),
  );
}
