import {
  addDays,
  addisDay,
  ethiopianMonthOf,
  fiscalYearOf,
  weekOf,
  type Day,
  type DayRange,
} from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import { useEffect, type ReactElement } from 'react';
import { observable } from '../api';
import { useCatalogue } from '../i18n';
import { CalendarSwitch } from './CalendarSwitch';
import { ChoiceChip } from './ChoiceChip';
import { DayField, type TypedDay } from './DayField';
import type { Problem } from './formatters';
import { useTextIn } from './use-calendar';
import { useDraft } from './use-draft';

type QuickRange = readonly [label: string, rangeOf: (today: Day) => Partial<DayRange>];

function lastMonthOf(today: Day): DayRange {
  return ethiopianMonthOf(addDays(ethiopianMonthOf(today).startDate, -1));
}

interface QuickRangesProps {
  readonly value: Partial<DayRange>;
  readonly onChoose: (range: Partial<DayRange>) => void;
  readonly allowsAllTime: boolean;
}

function QuickRanges({ value, onChoose, allowsAllTime }: QuickRangesProps): ReactElement {
  const text = useCatalogue().calendar.quickRanges;
  const { month } = useTextIn('ethiopian');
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

const ENDS = ['from', 'to'] as const;

type End = (typeof ENDS)[number];
type Entries = Readonly<Record<End, TypedDay>>;

/** How many pickers on screen hold something other than the range in use. */
export const refusedRangeCount = observable(0);

interface RangePickerProps {
  /** An empty object means all time. */
  readonly value: Partial<DayRange>;
  readonly onChange: (range: Partial<DayRange>) => void;
  /** Also lets either end be left open. */
  readonly allowsAllTime?: boolean;
}

function entriesOf({ startDate, endDate }: Partial<DayRange>): Entries {
  return { from: { day: startDate ?? null }, to: { day: endDate ?? null } };
}

function rangeOf({ from, to }: Entries): Partial<DayRange> {
  return { ...(from.day && { startDate: from.day }), ...(to.day && { endDate: to.day }) };
}

function keyOf({ startDate = '', endDate = '' }: Partial<DayRange>): string {
  return `${startDate}/${endDate}`;
}

export function RangePicker({
  value,
  onChange,
  allowsAllTime = false,
}: RangePickerProps): ReactElement {
  const text = useCatalogue().calendar;
  const [draft, hold] = useDraft<Entries>(keyOf(value));
  const entries = draft ?? entriesOf(value);

  function rangeProblem(candidate: Entries, end: End): Problem | undefined {
    const { from, to, [end]: entry } = candidate;
    if (!allowsAllTime && entry.day === null && !entry.problem) return 'noDay';
    return end === 'to' && from.day && to.day && to.day < from.day ? 'reversed' : undefined;
  }

  function isRefused(candidate: Entries): boolean {
    return ENDS.some((end) => candidate[end].problem ?? rangeProblem(candidate, end));
  }
  const isDraftRefused = draft !== undefined && isRefused(draft);
  useEffect(() => {
    if (!isDraftRefused) return undefined;
    refusedRangeCount.set(refusedRangeCount.get() + 1);
    return () => refusedRangeCount.set(refusedRangeCount.get() - 1);
  }, [isDraftRefused]);

  function change(next: Entries): void {
    const range = isRefused(next) ? value : rangeOf(next);
    hold(next, keyOf(range));
    if (keyOf(range) !== keyOf(value)) onChange(range);
  }

  return (
    <Box
      role="group"
      aria-label={text.range}
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', columnGap: 2 }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75, py: 1.5 }}>
        <QuickRanges
          value={value}
          allowsAllTime={allowsAllTime}
          onChoose={(range) => change(entriesOf(range))}
        />
        <CalendarSwitch />
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1, flex: '0 1 22.5rem' }}>
        {ENDS.map((end) => {
          const problem = rangeProblem(entries, end);
          return (
            <DayField
              key={end}
              label={text[end]}
              entry={entries[end]}
              onChange={(entry) => change({ ...entries, [end]: entry })}
              error={problem && text.problems[problem]}
              hasSwitch={false}
              sx={{ flex: '1 1 8.875rem', '& input': { fontSize: '0.875rem' } }}
            />
          );
        })}
      </Box>
    </Box>
  );
}
