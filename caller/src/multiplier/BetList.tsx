import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { useSetup } from '../setup/setup';
import { Dropdown } from '../ui/Choice';
import { BET_CHOICES, betOn, setBets } from './multiplier-form';

const BLOCK_SIZE = 20;

export const betText = (bet: number): string => `${bet} ${t().birr}`;

/** Watches its own bet, so that a sale does not draw every list of bets again. */
function BetRow({ card }: { readonly card: number }): JSX.Element {
  const bet = useComputed(() => betOn(card));
  return (
    <li>
      <b>{t().card(card)}</b>
      <Dropdown
        label={t().multiplier.betOn(card)}
        isLabelHidden
        options={BET_CHOICES}
        value={bet.value}
        textOf={betText}
        onChange={(chosen) => setBets([card], chosen)}
      />
    </li>
  );
}

/** The latest sale comes first. */
export function BetList(): JSX.Element {
  const cards = useSetup().selection.cards.value;
  const blocks = Array.from({ length: Math.ceil(cards.length / BLOCK_SIZE) }, (_, block) => {
    const rows = cards.slice(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE).reverse();
    return (
      <ul key={block} style={{ '--rows': rows.length }}>
        {rows.map((card) => (
          <BetRow key={card} card={card} />
        ))}
      </ul>
    );
  });
  return (
    <section class="bet-list" aria-label={t().multiplier.bets}>
      <h2>{t().multiplier.bets}</h2>
      {cards.length === 0 && <p class="label">{t().setup.noCards}</p>}
      <div class="bet-blocks">{blocks.reverse()}</div>
    </section>
  );
}
