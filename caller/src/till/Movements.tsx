import { addisTime } from '@bingo-hall/shared/calendar';
import type { TillMovementOnWire } from '@bingo-hall/shared/contract';
import { formatBirr, fromBirr } from '@bingo-hall/shared/money';
import { cashChangeOf } from '@bingo-hall/shared/till';
import type { JSX } from 'preact';
import { tillText } from '../i18n/sections/till';
import { t } from '../i18n/text';

interface MovementsProps {
  readonly movements: readonly TillMovementOnWire[];
  readonly onReverse?: (mistake: TillMovementOnWire) => void;
}

export function signedText(birr: number): string {
  return `${birr > 0 ? '+' : birr < 0 ? '−' : ''}${formatBirr(fromBirr(Math.abs(birr)))}`;
}

function detailsOf({ gameNumber, note, by, collection, isReversed }: TillMovementOnWire): string {
  const text = tillText().move;
  const state = isReversed ? text.isReversed : collection && text.collection[collection];
  return [gameNumber && t().gameNumber(gameNumber), note, by, state].filter(Boolean).join(' · ');
}

export function Movements({ movements, onReverse }: MovementsProps): JSX.Element | null {
  const { kinds, move: text } = tillText();
  if (movements.length === 0) return null;
  return (
    <table class="movements" aria-label={text.title}>
      <tbody>
        {movements.map((movement) => (
          <tr key={movement.id}>
            <td>{addisTime(new Date(movement.createdAt))}</td>
            <td>
              {movement.reverses ? text.reversalOf(kinds[movement.kind]) : kinds[movement.kind]}
              <div class="label">{detailsOf(movement)}</div>
            </td>
            <td class="amount">{signedText(cashChangeOf(movement))}</td>
            {onReverse && (
              <td>
                {movement.shiftId && !movement.reverses && !movement.isReversed && (
                  <button type="button" onClick={() => onReverse(movement)}>
                    {text.reverse}
                  </button>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
