import {
  addDays,
  addisDay,
  type Day,
  type DayRange,
  ethiopianMonthOf,
  fiscalYearOf,
  weekOf,
} from '@bingo-hall/shared/calendar';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { ChoiceChip } from './ChoiceChip';
import { TEXT } from './text';
import { useTextIn } from './use-calendar';

type QuickRange = readonly [label: string, rangeOf: (today: Day) => Partial<DayRange>];

function lastMonthOf(today: Day): DayRange {
  return ethiopianMonthOf(addDays(ethiopianMonthOf(today).startDate, -1));
}

interface QuickRangesProps {
  readonly value: Partial<DayRange>;
  readonly onChoose: (range: Partial<DayRange>) => void;
  readonly allowsAllTime: boolean;
}

export function QuickRanges({ value, onChoose, allowsAllTime }: QuickRangesProps): ReactElement {
  const [text, { month }] = [useText(TEXT).quickRanges, useTextIn('ethiopian')];
  const today = addisDay(new Date());
  const choices: QuickRange[] = [
    [text.today, (day) => ({ startDate: day, endDate: day })],
    [text.week, weekOf],
    [month(today), ethiopianMonthOf],
    [month(lastMonthOf(today).startDate), lastMonthOf],
    [text.fiscalYear, fiscalYearOf],
  ];
  if (allowsAllTime) choices.push([text.allTime, () => ({})]);
  return (
    <>
      {choices.map(([label, rangeOf]) => {
        const { startDate, endDate } = rangeOf(today);
        const isChosen = startDate === value.startDate && endDate === value.endDate;
        return (
          <ChoiceChip
            key={label}
            label={label}
            isChosen={isChosen}
            // The screen may have been open since yesterday.
            onClick={() => onChoose(rangeOf(addisDay(new Date())))}
          />
        );
      })}
    </>
  );
}
