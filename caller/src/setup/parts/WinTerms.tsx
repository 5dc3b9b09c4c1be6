import { quoteWinBonuses } from '@bingo-hall/shared/plan';
import type { JSX } from 'preact';
import { winOfferText } from '../../game-view/WinOffers';
import { useSetup } from '../setup';

/** The bonuses that the next game offers for how it is won. */
export function WinTerms(): JSX.Element {
  const { shownOrder, terms } = useSetup();
  const bonuses = terms.value ? quoteWinBonuses(shownOrder.value, terms.value) : [];
  return (
    <>
      {bonuses.map((bonus, place) => (
        <b key={place}>{winOfferText(bonus)}</b>
      ))}
    </>
  );
}
