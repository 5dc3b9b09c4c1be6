import { KINDS } from '@bingo-hall/shared/games';
import { quoteWinBonuses } from '@bingo-hall/shared/plan';
import { Play, X } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { DisplayButton } from '../display-channel/DisplayButton';
import type { DisplayFeed } from '../display-channel/messages';
import { WinOffers } from '../game-view/WinOffers';
import { reserve } from '../hall/reserve';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { lateCardsText } from '../i18n/sections/late-cards';
import { birrText, refusalText, t } from '../i18n/text';
import { LIVE_PARTS, type LivePart } from '../live/parts';
import { BET_CHOICES_BIRR, defaultBetBirr } from '../sale/multiplier-form';
import { creditOf } from '../setup/credit';
import { feedSale } from '../setup/display-feed';
import { CardEntry } from '../setup/parts/CardEntry';
import { Dropdown } from '../ui/Choice';
import { FullscreenButton } from '../ui/FullscreenButton';
import { shortHash } from '../ui/short-hash';
import { useLateSale, type LateSale } from './late-sale';

function StartButton(): JSX.Element {
  const { setup, startCalling } = useLateSale();
  const isStarting = setup.isStarting.value;
  return (
    <button type="button" class="primary play" disabled={isStarting} onClick={startCalling}>
      {isStarting ? <span class="spinner" /> : <Play aria-hidden />}
      {lateCardsText().start}
    </button>
  );
}

function LateEntry(): JSX.Element | null {
  const { order, isClosed } = useLateSale();
  const { hasBetPerCard } = KINDS[order.value.kind];
  if (isClosed.value) return null;
  return (
    <>
      <CardEntry placeholder={lateCardsText().entry} />
      {hasBetPerCard && (
        <Dropdown
          label={t().multiplier.defaultBet}
          isLabelHidden
          options={BET_CHOICES_BIRR}
          value={defaultBetBirr.value}
          textOf={(betBirr) => `${betBirr} ${t().birr}`}
          onChange={(betBirr) => (defaultBetBirr.value = betBirr)}
        />
      )}
    </>
  );
}

function CardCount(): JSX.Element {
  return (
    <p class="figure">
      <span class="label">{t().setup.cards}</span>
      <span>
        <b>{useLateSale().order.value.cards.length}</b>
      </span>
    </p>
  );
}

function SaleIsOpen(): JSX.Element {
  return (
    <p class="figure">
      <span class="label">{t().live.nextNumber}</span>
      <strong>{useLateSale().isClosed.value ? t().live.ready : lateCardsText().isOpen}</strong>
    </p>
  );
}

/** Said at once, so that the cashier does not take money for a card that cannot be played. */
function problemOf({ setup, order, isClosed }: LateSale): string | undefined {
  if (isClosed.value) return lateCardsText().unanswered;
  const refusal = setup.terms.value && setup.refusalOf(order.value);
  if (refusal) return refusalText(refusal);
  const commission = setup.quoteOf(order.value)?.commission;
  const isShort = (creditOf(setup.hall) ?? Infinity) < (commission ?? 0);
  return isShort ? t().refusals.insufficientBalance() : reserve.value?.problemWith(commission);
}

function SaleNotices(): JSX.Element {
  const sale = useLateSale();
  const { setup, order, isClosed } = sale;
  const { selection, hall, terms, dialog } = setup;
  const late = isClosed.value ? [] : sale.lateCards.value;
  const quote = setup.quoteOf(order.value);
  const problem = problemOf(sale);
  const seedHash = isClosed.value ? undefined : hall.commitment.value.value;
  return (
    <ul class="notices">
      <li>
        <b>{t().kinds[order.value.kind]}</b>
        {quote && ` · ${t().setup.stakes} ${birrText(quote.stakes)}`}
        {!isClosed.value && ` · ${lateCardsText().unpaid}`}
      </li>
      {seedHash && (
        <li class="seeds">
          {t().commitment.title} <b>{shortHash(seedHash)}</b>{' '}
          <button type="button" onClick={() => (dialog.value = 'commitment')}>
            {t().commitment.addSeed}
          </button>
        </li>
      )}
      {terms.value && <WinOffers bonuses={quoteWinBonuses(order.value, terms.value)} calls={0} />}
      {late.length > 0 && (
        <li class="late-list">
          <b>{lateCardsText().added}</b>
          {late.map((card) => (
            <button
              key={card}
              type="button"
              aria-label={t().setup.remove(card)}
              onClick={() => selection.toggle(card)}
            >
              {card} <X aria-hidden />
            </button>
          ))}
        </li>
      )}
      {problem && <li class="problem">{problem}</li>}
    </ul>
  );
}

function ShuffleButton(): JSX.Element {
  const { shuffle, toggleShuffle } = useLateSale();
  return (
    <button type="button" onClick={toggleShuffle}>
      {shuffle.isOn.value ? t().live.stopShuffle : t().live.shuffle}
    </button>
  );
}

function BackButton(): JSX.Element {
  return (
    <button type="button" onClick={useLateSale().backToSetup}>
      {lateCardsText().back}
    </button>
  );
}

function Tools(): JSX.Element {
  const { setup, order } = useLateSale();
  const loadFeed = useCallback(
    () => Promise.resolve<DisplayFeed>((channel) => feedSale(channel, setup, order)),
    [setup, order],
  );
  return (
    <div class="tools">
      <DisplayButton loadFeed={loadFeed} />
      <FullscreenButton />
      <LanguageSwitch />
    </div>
  );
}

/** The live screen's parts, with the sale's in place of those that need a game. */
export const LATE_PARTS: Record<LivePart, ComponentType> = {
  ...LIVE_PARTS,
  totalCalls: CardCount,
  countdown: SaleIsOpen,
  notices: SaleNotices,
  play: StartButton,
  check: LateEntry,
  shuffle: ShuffleButton,
  end: BackButton,
  tools: Tools,
};
