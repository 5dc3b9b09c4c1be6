import { largestPrize } from '@bingo-hall/shared/games';
import { formatBirr, minus, portion, rateToFraction, WHOLE } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { birrText, t } from '../../i18n/text';
import { useScene, type ShownGame } from '../scene';
import { winningsOf } from '../winnings';

/** How the prize comes about, where that is not plain. */
function makeUpOf({
  prize,
  bonus,
  isFree,
  commissionRate,
  multiplier,
}: ShownGame): string | undefined {
  const text = t().live;
  if (multiplier !== undefined) return text.ownBetTimes(rateToFraction(multiplier));
  const extra = isFree ? minus(prize, portion(prize, WHOLE - commissionRate)) : bonus;
  if (extra === 0) return undefined;
  return `${formatBirr(minus(prize, extra))} + ${formatBirr(extra)} ${text.bonus}`;
}

export function Prize(): JSX.Element {
  const { game, journal } = useScene();
  const winnings = winningsOf(game, journal.standing.value);
  const [winners, shares] = [[...winnings.keys()], [...winnings.values()]];
  const isOwnBet = game.multiplier !== undefined;
  const amount = formatBirr(largestPrize(game, game.bets));
  const makeUp = makeUpOf(game);
  const text = t().live;
  const title = game.isFree
    ? text.freeGame
    : game.kind === 'jackpot'
      ? t().kinds.jackpot
      : text.prize;

  return (
    <section class="prize" aria-label={text.prize}>
      <h2>
        {title} {isOwnBet && text.upTo}
      </h2>
      <p class="amount" style={{ '--characters': Math.max(amount.length, 4) }}>
        <b>{amount}</b> <small>{t().birr}</small>
      </p>
      {makeUp && <p class="make-up">{makeUp}</p>}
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
