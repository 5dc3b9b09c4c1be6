import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../i18n/text';
import { BET_CHOICES_BIRR, betBirrOn, setBets } from '../../sale/multiplier-form';
import { Dropdown } from '../../ui/Choice';
import { inGroups } from '../../ui/in-groups';
import { useSetup } from '../setup';

const BLOCK_SIZE = 20;

export const betText = (betBirr: number): string => `${betBirr} ${t().birr}`;

/** Watches its own bet, so that a sale does not draw every list of bets again. */
function BetRow({ card }: { readonly card: number }): JSX.Element {
  const betBirr = useComputed(() => betBirrOn(card));
  return (
    <li>
      <b>{t().card(card)}</b>
      <Dropdown
        label={t().multiplier.betOn(card)}
        isLabelHidden
        options={BET_CHOICES_BIRR}
        value={betBirr.value}
        textOf={betText}
        onChange={(chosen) => setBets([card], chosen)}
      />
    </li>
  );
}

/** Its cards come as text, so that it is drawn again only when they are other cards. */
function BetBlock({ cards }: { readonly cards: string }): JSX.Element {
  return useMemo(
    () => (
      <ul>
        {cards.split(',').map((card) => (
          <BetRow key={card} card={Number(card)} />
        ))}
      </ul>
    ),
    [cards],
  );
}

/** The latest sale comes first. */
export function BetList(): JSX.Element {
  const { cards } = useSetup().shownOrder.value;
  const blocks = inGroups(cards, BLOCK_SIZE).map((block, place) => (
    <BetBlock key={place} cards={block.reverse().join()} />
  ));
  return (
    <section class="bet-list" aria-label={t().multiplier.bets}>
      <h2>{t().multiplier.bets}</h2>
      {cards.length === 0 && <p class="label">{t().setup.noCards}</p>}
      <div class="bet-blocks">{blocks.reverse()}</div>
    </section>
  );
}
