import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { StatusProps } from '../hall/reserve';
import { reserveText } from '../i18n/sections/reserve';
import { birrText } from '../i18n/text';
import { creditOf, held, isWaiting, waitingGames } from './held';
import { isInUse } from './in-use';
import { line, nextCommission } from './line';
import { stopOf } from './problems';

/** It shows only while there is something to say. */
export function Status({ commission, onClick }: StatusProps): JSX.Element | null {
  useEffect(() => void (nextCommission.value = commission), [commission]);
  const ours = held.value;
  if (!ours) return null;
  const text = reserveText().status;
  const isStopped = stopOf(ours) !== undefined;
  if (!isInUse.value && !isStopped && !isWaiting(ours)) return null;

  const credit = creditOf(ours);
  const why = isInUse.value ? text.why[line.value] : undefined;
  const cover = isStopped
    ? text.stopped
    : commission
      ? text.covers(Math.max(0, Math.floor(credit / commission)))
      : text.holds(birrText(credit));
  const waiting = waitingGames(ours);
  const state = [why, waiting > 0 && text.waiting(waiting)].filter(Boolean).join(' · ');
  return (
    <button type="button" class="outbox-button reserve-button" onClick={onClick}>
      <span>{state}</span> <span class={isStopped ? 'problem' : 'label'}>{cover}</span>
    </button>
  );
}
