import {
  addisDay,
  type Day,
  type DayRange,
  ethiopianMonthOf,
  fiscalYearOf,
  weekOf,
} from '@bingo-hall/shared/calendar';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { type CalendarCatalogue, TEXT } from './text';

type QuickRange = readonly [
  keyof CalendarCatalogue['quickRanges'],
  (today: Day) => Partial<DayRange>,
];

const BOUNDED: readonly QuickRange[] = [
  ['today', (today) => ({ startDate: today, endDate: today })],
  ['week', weekOf],
  ['month', ethiopianMonthOf],
  ['fiscalYear', fiscalYearOf],
];
const ALL_TIME: QuickRange = ['allTime', () => ({})];

interface QuickRangesProps {
  readonly value: Partial<DayRange>;
  readonly onChoose: (range: Partial<DayRange>) => void;
  readonly allowsAllTime: boolean;
}

export function QuickRanges({ value, onChoose, allowsAllTime }: QuickRangesProps): ReactElement {
  const text = useText(TEXT);
  const choices = allowsAllTime ? [...BOUNDED, ALL_TIME] : BOUNDED;
  return (
    <>
      {choices.map(([name, rangeOf]) => {
        const { startDate, endDate } = rangeOf(addisDay(new Date()));
        const isChosen = startDate === value.startDate && endDate === value.endDate;
        return (
          <Chip
            key={name}
            label={text.quickRanges[name]}
            aria-pressed={isChosen}
            color={isChosen ? 'primary' : 'default'}
            variant={isChosen ? 'filled' : 'outlined'}
            // The screen may have been open since yesterday.
            onClick={() => onChoose(rangeOf(addisDay(new Date())))}
          />
        );
      })}
    </>
  );
}
