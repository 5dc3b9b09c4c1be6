import { addisDay, addisTime } from '@bingo-hall/shared/calendar';

export function whenText(instant: string): string {
  return `${addisDay(new Date(instant))} ${addisTime(new Date(instant))}`;
}
