import { addisInstant, addisTime, type Day } from '@bingo-hall/shared/calendar';
import { useCallback, useEffect, useState } from 'react';
import { useNotify } from 'react-admin';
import { useTranslate } from '../i18n';
import { useApiQuery } from '../providers';

const HOUR_MS = 60 * 60_000;

export type Clock = () => Date;

export interface ClockProps {
  readonly now: Clock;
}

/**
 * The server decides what is past, and a hall's computer may be hours off. Until it answers, this
 * is the local clock.
 */
export function useServerClock(): ClockProps & { readonly isSynced: boolean } {
  const syncFailed = useTranslate()('freeGames.syncFailed');
  const notify = useNotify();
  const { data, dataUpdatedAt, isError } = useApiQuery('current', {});
  const aheadMs = data ? Date.parse(data.currentTime) - dataUpdatedAt : 0;

  useEffect(() => {
    if (isError) notify(syncFailed, { type: 'error' });
  }, [isError, notify, syncFailed]);

  const now = useCallback(() => new Date(Date.now() + aheadMs), [aheadMs]);
  return { now, isSynced: data !== undefined };
}

/** The clock's time, rendered again at each interval. */
export function useTicking(now: Clock, intervalMs: number): Date {
  const [time, setTime] = useState(now);
  useEffect(() => {
    const tick = (): void => setTime(now());
    tick();
    const timer = setInterval(tick, intervalMs);
    return () => clearInterval(timer);
  }, [now, intervalMs]);
  return time;
}

/** The start of a coming hour: 1 is the next. */
export function comingHour(now: Date, count = 1): string {
  return new Date((Math.floor(now.getTime() / HOUR_MS) + count) * HOUR_MS).toISOString();
}

/** The same time of day, on another day. */
export function movedTo(day: Day, instant: string): string {
  return addisInstant(day, addisTime(new Date(instant))).toISOString();
}
