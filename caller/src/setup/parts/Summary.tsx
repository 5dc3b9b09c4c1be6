import { KINDS } from '@bingo-hall/shared/games';
import { formatBirr, fromBirr, type Santim } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { isOnReserve } from '../../hall/reserve';
import { birrText, t } from '../../i18n/text';
import { username } from '../../session/session';
import { Failure } from '../../ui/Failure';
import { creditOf } from '../credit';
import { useSetup } from '../setup';
import { Terms } from './Terms';

/** The wallet is nearly empty below this, or below the price of ten more games like this one. */
const LOW_WALLET = fromBirr(500);
const LOW_WALLET_GAMES = 10;

export function Wallet(): JSX.Element {
  const { wallet, reserve: setAside } = useSetup().hall.nextGame.value.value ?? {};
  const text = t().setup;
  return (
    <p class="wallet">
      <span class="label">
        {isOnReserve.value ? text.reserve : text.wallet} · {username.value}
      </span>
      <b>{wallet === undefined ? '–' : birrText(wallet)}</b>
      {setAside !== undefined && (
        <span class="label">
          + {text.reserve} {birrText(fromBirr(setAside))}
        </span>
      )}
    </p>
  );
}

function walletWarning(wallet: number, commission: number): string | undefined {
  if (wallet < commission) return t().refusals.insufficientBalance();
  const isLow = wallet < Math.max(LOW_WALLET, commission * LOW_WALLET_GAMES);
  return isLow ? t().setup.walletLow : undefined;
}

export function Summary(): JSX.Element {
  const { hall, shownOrder: order, quoteOf } = useSetup();
  const quote = quoteOf(order.value);
  const credit = creditOf(hall);
  const warning = credit === undefined ? undefined : walletWarning(credit, quote?.commission ?? 0);
  const text = t().setup;
  const figure = (amount?: Santim): string => (amount === undefined ? '–' : formatBirr(amount));

  return (
    <div class="summary">
      <dl>
        <div>
          <dt>{text.cards}</dt>
          <dd>{order.value.cards.length}</dd>
        </div>
        <div>
          <dt>{text.stakes}</dt>
          <dd>{figure(quote?.stakes)}</dd>
        </div>
        <div>
          <dt>{text.commission}</dt>
          <dd>{figure(quote?.commission)}</dd>
        </div>
        <div class="summary-prize">
          <dt>{KINDS[order.value.kind].hasBetPerCard ? text.largestPrize : text.prize}</dt>
          <dd>
            {figure(quote?.prize)}
            {quote && quote.bonus.most > quote.bonus.least && '+'} <small>{t().birr}</small>
          </dd>
        </div>
      </dl>
      <Terms bonus={quote?.bonus} />
      {warning && (
        <p class="problem" role="status">
          {warning}
        </p>
      )}
      {!hall.isOffline.value && <Failure of={hall.nextGame} text={text.walletFailed} />}
    </div>
  );
}
