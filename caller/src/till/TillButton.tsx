import { UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import type { NextGame } from '../api/hall';
import { tillText } from '../i18n/sections/till';
import { t } from '../i18n/text';

interface TillButtonProps {
  readonly till: NonNullable<NextGame['till']>;
  readonly onClick: () => void;
}

/** Says who is at the till, and whether a shift is open. */
export function TillButton({ till, onClick }: TillButtonProps): JSX.Element {
  const { cashier, hasCashiers, isShiftOpen } = till;
  const text = tillText();
  const isReady = isShiftOpen && (cashier !== null || !hasCashiers);
  return (
    <button
      type="button"
      class={`till-button ${isReady ? '' : 'is-due'}`}
      title={`${t().menu.till} (T)`}
      onClick={onClick}
    >
      <UserRound aria-hidden />
      <span>
        <b>{cashier?.name ?? (hasCashiers ? text.pickCashier : t().menu.till)}</b>{' '}
        <small>{isShiftOpen ? text.shiftIsOpen : text.noShift}</small>
      </span>
    </button>
  );
}
