import { KINDS, largestPrize, type PublicTerms } from '@bingo-hall/shared/games';
import { formatBirr, minus, rateToFraction } from '@bingo-hall/shared/money';
import { cashToPay, winnersOf, withholdTax } from '@bingo-hall/shared/plan';
import type { JSX } from 'preact';
import { birrText, t } from '../i18n/text';
import { useGameView } from './game-view';
import { taxText } from './WinningAmount';

/** What the prize is made of, when it has a bonus or a multiplier. */
function breakdownOf({ prize, bonus, multiplier }: PublicTerms): string | undefined {
  const text = t().live;
  if (multiplier !== undefined) return text.ownBetTimes(rateToFraction(multiplier));
  if (bonus === 0) return undefined;
  return `${formatBirr(minus(prize, bonus))} + ${formatBirr(bonus)} ${text.bonus}`;
}

export function Prize(): JSX.Element {
  const { game, standing } = useGameView();
  const winnings = winnersOf(game, standing.value);
  const winners = winnings.map(({ card }) => card);
  const shares = winnings.map(cashToPay);
  const isOwnBet = game.multiplier !== undefined;
  const prize = largestPrize(game, game.bets);
  const amount = formatBirr(prize);
  // Until somebody wins, the room is shown the tax of a single winner.
  const taxed =
    winners.length > 0 ? winnings : withholdTax([{ card: 0, amount: prize }], game.prizeTax);
  const taxes = [...new Set(taxed.flatMap((winner) => taxText(winner) ?? []))];
  const breakdown = breakdownOf(game);
  const text = t().live;
  const title = game.isFree
    ? text.freeGame
    : KINDS[game.kind].paysJackpot
      ? t().kinds[game.kind]
      : text.prize;

  return (
    <section class="prize" aria-label={text.prize}>
      <h2>
        {title} {isOwnBet && text.upTo}
      </h2>
      <p class="amount" style={{ '--characters': Math.max(amount.length, 4) }}>
        <b>{amount}</b> <small>{t().birr}</small>
      </p>
      {breakdown && <p class="make-up">{breakdown}</p>}
      {taxes.length > 0 && (
        <p class="make-up">
          <small>{taxes.join('; ')}</small>
        </p>
      )}
      {winners.length > 0 && (
        <p class="won">
          {text.winners(winners.join(', '))}:{' '}
          {[...(isOwnBet ? shares : new Set(shares))].map(birrText).join(', ')}{' '}
          {winners.length > 1 && !isOwnBet && text.each}
        </p>
      )}
    </section>
  );
}
