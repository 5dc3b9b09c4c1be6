import { KINDS } from '@bingo-hall/shared/games';
import { formatBirr } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import type { SaleMessage } from '../display-channel/messages';
import { displayText } from '../i18n/sections/display';
import { t } from '../i18n/text';
import { Commitment } from '../proof-link/Commitment';
import { ProofCode, useProofUrl } from '../proof-link/ProofCode';
import type { EndedGame } from '../storage/last-ended-game';
import { Phone } from '../ui/Brand';
import { PatternCarousel, patternsTitle } from '../ui/PatternCarousel';
import { SoldCards } from './SoldCards';

function LastGame({ game }: { game: EndedGame }): JSX.Element | null {
  const url = useProofUrl(game);
  if (!url) return null;
  return (
    <div class="region region-code">
      <ProofCode url={url} />
      <p>{displayText().scan(game.number)}</p>
    </div>
  );
}

export function SaleOnDisplay({ sale }: { sale: SaleMessage }): JSX.Element {
  const { kind, cards, betsBirr, prize, patterns, seedHash, clientSeed, lastGame } = sale;
  const amount = prize === undefined ? '–' : formatBirr(prize);
  const text = displayText();
  return (
    <main class="live display display-sale">
      <div class="region region-sold">
        <SoldCards cards={cards} />
      </div>
      <div class="side">
        <div class="region region-prize">
          <section class="prize" aria-label={t().live.prize}>
            <h2>
              {t().live.prize} {KINDS[kind].hasBetPerCard && t().live.upTo}
            </h2>
            <p class="amount" style={{ '--characters': Math.max(amount.length, 4) + 2 }}>
              <b>{amount}</b> <small>{t().birr}</small>
            </p>
            <p class="make-up">
              {t().kinds[kind]}
              {betsBirr.length > 0 && ` · ${text.bet} ${betsBirr.join('–')}`}
            </p>
          </section>
        </div>
        <div class="region region-pattern" inert>
          <PatternCarousel
            patterns={patterns}
            caption={(name) => (
              <h2>
                {patternsTitle(patterns)}
                {name && <small>{name}</small>}
              </h2>
            )}
          />
        </div>
        {lastGame && <LastGame game={lastGame} />}
      </div>
      <div class="region region-notices">
        {seedHash && (
          <div>
            <p>{text.commitment}</p>
            <Commitment seedHash={seedHash} />
          </div>
        )}
        {clientSeed && (
          <p class="client-seed">
            {t().commitment.clientSeed} <q>{clientSeed}</q>
          </p>
        )}
        {sale.note && <p>{sale.note}</p>}
        <Phone />
      </div>
    </main>
  );
}
