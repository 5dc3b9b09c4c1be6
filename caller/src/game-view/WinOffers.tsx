import type { AnnouncedBonus } from '@bingo-hall/shared/plan';
import type { JSX } from 'preact';
import { birrText, patternText } from '../i18n/basic-text';
import { offersText } from '../i18n/sections/offers';

export function winOfferText({ amount, withinCalls, pattern }: AnnouncedBonus): string {
  return offersText().forWin(birrText(amount), withinCalls, pattern && patternText(pattern.name));
}

interface WinOffersProps {
  readonly bonuses: readonly AnnouncedBonus[];
  /** An offer whose calls have all been made is struck out. */
  readonly calls: number;
}

export function WinOffers({ bonuses, calls }: WinOffersProps): JSX.Element {
  return (
    <>
      {bonuses.map((bonus, place) => {
        const isOver = calls > (bonus.withinCalls ?? Infinity);
        const Line = isOver ? 's' : 'b';
        return (
          <li key={place} class={isOver ? 'is-over' : 'win-offer'}>
            <Line>{winOfferText(bonus)}</Line>
          </li>
        );
      })}
    </>
  );
}
