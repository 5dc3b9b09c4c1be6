import { addisDay, periodBefore, type DayRange } from '@bingo-hall/shared/calendar';
import type { ReactElement } from 'react';
import { isEnterable, useCalendarText, type Days } from '../calendar';
import { useTranslate } from '../i18n';
import { Note } from '../ui';

/** The days that a report's tiles are compared with. A range with an open end has none. */
export function periodBeforeDays({ startDate, endDate }: Days): DayRange | undefined {
  if (!startDate || !endDate) return undefined;
  const before = periodBefore({ startDate, endDate }, addisDay(new Date()));
  return before && isEnterable(before.startDate) ? before : undefined;
}

interface ComparisonNoteProps {
  readonly days: DayRange | undefined;
  /** Undefined until their figures have come. */
  readonly hadGames: boolean | undefined;
}

/** Says what the tiles above it are compared with. It holds its line meanwhile, so that nothing jumps. */
export function ComparisonNote({ days, hadGames }: ComparisonNoteProps): ReactElement | null {
  const t = useTranslate();
  const { day } = useCalendarText();
  if (!days) return null;
  const ends = [...new Set([days.startDate, days.endDate])].map((end) => day(end));
  return (
    <Note sx={{ my: -1, visibility: hadGames === undefined ? 'hidden' : undefined }}>
      {t(hadGames ? 'reports.comparedWith' : 'reports.noGamesBefore', { days: ends.join(' – ') })}
    </Note>
  );
}
