import { KINDS } from '@bingo-hall/shared/games';
import { formatBirr, sum } from '@bingo-hall/shared/money';
import type { GameResult, NumberRuns, PublicSale } from '@bingo-hall/shared/room';
import type { JSX } from 'preact';
import { winOfferText } from '../game-view/WinOffers';
import { displayText } from '../i18n/sections/display';
import { birrText, t } from '../i18n/text';
import { Phone } from '../ui/Brand';
import { PatternCarousel, patternsTitle } from '../ui/PatternCarousel';
import { QrCode } from '../ui/QrCode';
import { shortHash } from '../ui/short-hash';
import { DeckGrid } from './DeckGrid';
import './sale-screen.css';
import { useTurn } from './use-turn';

/** More winners of one game than this are counted rather than named. */
const NAMED_WINNERS = 3;

export interface PhoneLink {
  readonly url: string;
  readonly caption: string;
  /** For a phone whose camera does not read codes. */
  readonly typed?: string;
}

export interface SaleScreenProps {
  readonly hallName: string | undefined;
  /** Undefined while no cashier is selling. */
  readonly sale: PublicSale | undefined;
  readonly deckNumbers: NumberRuns | undefined;
  readonly lastResults: readonly GameResult[] | undefined;
  readonly link: PhoneLink | undefined;
}

/** Until a card is sold there is no prize to show, so the bet takes its place. */
function GrowingPrize({ sale }: { sale: PublicSale }): JSX.Element {
  const { kind, cards, prize } = sale;
  const bets = sale.betsBirr.join('–');
  const hasPrize = !!prize && (cards.length > 0 || KINDS[kind].paysJackpot);
  const figure = hasPrize ? formatBirr(prize) : bets;
  const text = displayText();
  const upTo = KINDS[kind].hasBetPerCard ? t().live.upTo : '';
  return (
    <section class="prize panel region-prize" aria-label={t().live.prize}>
      <h2>{hasPrize ? `${t().live.prize} ${upTo}` : figure ? text.bet : text.nextGame}</h2>
      {figure && (
        <p key={figure} class="amount" style={{ '--characters': Math.max(figure.length, 4) + 2 }}>
          <b>{figure}</b> <small>{t().birr}</small>
        </p>
      )}
      <p class="make-up">
        {t().kinds[kind]}
        {hasPrize && bets && ` · ${text.bet} ${bets}`}
      </p>
    </section>
  );
}

/** They take turns on one line, so that the grid below keeps its size. */
function Offers({ sale }: { sale: PublicSale }): JSX.Element | null {
  const { isFree, bonus, winBonuses = [], note } = sale;
  const text = displayText();
  const offers = [
    isFree && text.freeGame,
    bonus && text.bonus(birrText(bonus)),
    ...winBonuses.map(winOfferText),
    note,
  ].filter(Boolean);
  const turn = useTurn(offers.length > 1);
  const offer = offers[turn % offers.length];
  if (!offer) return null;
  return (
    <p key={offer} class={`offer ${offer === note ? 'note' : ''}`}>
      {offer}
    </p>
  );
}

function headingOf(sale: PublicSale | undefined): string {
  const text = displayText();
  if (!sale) return text.waitingForHall;
  if (sale.isLastCall) return text.lastCall;
  return sale.cards.length === 0 ? text.noneSold : text.sold;
}

function LastWinners({ results }: { results: readonly GameResult[] }): JSX.Element {
  const text = displayText();
  return (
    <section class="last-winners">
      <h2>{text.lastWinners}</h2>
      <ol>
        {results.map(({ id, number, winners }) => (
          <li key={id}>
            <small>{number && t().gameNumber(number)}</small>
            <b>
              {winners.length > NAMED_WINNERS
                ? t().cardCount(winners.length)
                : text.cards(winners.map(({ card }) => card).join(', '))}
            </b>
            <span>{birrText(sum(winners.map(({ amount }) => amount)))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function SaleScreen(props: SaleScreenProps): JSX.Element {
  const { hallName, sale, deckNumbers, lastResults, link } = props;
  const cards = sale?.cards ?? [];
  const text = displayText();
  return (
    <main class={`live display display-sale ${link ? 'has-link' : ''}`}>
      <header>
        <p class="hall-name">{hallName}</p>
        <h1 class={sale?.isLastCall ? 'last-call' : ''}>
          {headingOf(sale)} {cards.length > 0 && <b>{cards.length}</b>}
        </h1>
      </header>
      <div class="selling">
        {sale && <Offers sale={sale} />}
        <DeckGrid deckNumbers={deckNumbers} cards={cards} />
      </div>
      <div class="side">
        {sale && <GrowingPrize sale={sale} />}
        {!!sale?.jackpot && (
          <p class="panel jackpot">
            <span>{t().kinds.jackpot}</span> <b>{birrText(sale.jackpot)}</b>
          </p>
        )}
        {sale && (
          <div class="panel pattern" inert>
            <PatternCarousel
              patterns={sale.patterns}
              caption={(name) => (
                <h2>
                  {patternsTitle(sale.patterns)}
                  {name && <small>{name}</small>}
                </h2>
              )}
            />
          </div>
        )}
        {link && (
          <div class="panel link">
            <QrCode url={link.url} />
            <p>{link.caption}</p>
            {link.typed && <b>{link.typed}</b>}
          </div>
        )}
      </div>
      <footer>
        {!!lastResults?.length && <LastWinners results={lastResults} />}
        <p class="small-print">
          {sale?.seedHash && (
            <span class="commitment">
              {text.commitment} <code>{shortHash(sale.seedHash)}</code>
            </span>
          )}
          {sale?.clientSeed && (
            <span class="client-seed">
              {t().commitment.clientSeed} <q>{sale.clientSeed}</q>
            </span>
          )}
          <Phone />
        </p>
      </footer>
    </main>
  );
}
