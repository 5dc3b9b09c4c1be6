import {
  addDays,
  addisDay,
  ethiopianMonthOf,
  fiscalYearOf,
  weekOf,
  type Day,
  type DayRange,
} from '@bingo-hall/shared/calendar';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { observable } from '../api';
import { useCatalogue } from '../i18n';
import { Row } from '../ui';
import { CalendarSwitch } from './CalendarSwitch';
import { ChoiceChip } from './ChoiceChip';
import { DayField, type TypedDay } from './DayField';
import type { Problem } from './formatters';
import { useTextIn } from './use-calendar';
import { useDraft } from './use-draft';

export type Days = Readonly<Partial<DayRange>>;

function QuickRanges({ value, onChange, allowsAllTime }: RangePickerProps): ReactNode {
  const text = useCatalogue().calendar.quickRanges;
  const { month } = useTextIn('ethiopian');
  const today = addisDay(new Date());
  const inLastMonth = (day: Day): Day => addDays(ethiopianMonthOf(day).startDate, -1);
  const choices: Record<string, (day: Day) => Days> = {
    [text.today]: (day) => ({ startDate: day, endDate: day }),
    [text.yesterday]: (day) => ({ startDate: addDays(day, -1), endDate: addDays(day, -1) }),
    [text.week]: weekOf,
    [month(today)]: ethiopianMonthOf,
    [month(inLastMonth(today))]: (day) => ethiopianMonthOf(inLastMonth(day)),
    [text.fiscalYear]: fiscalYearOf,
    ...(allowsAllTime && { [text.allTime]: () => ({}) }),
  };
  return Object.entries(choices).map(([label, daysOf]) => (
    <ChoiceChip
      key={label}
      label={label}
      isChosen={keyOf(daysOf(today)) === keyOf(value)}
      // The screen may have been open since yesterday.
      onClick={() => onChange(daysOf(addisDay(new Date())))}
    />
  ));
}

const ENDS = ['from', 'to'] as const;

type End = (typeof ENDS)[number];
type Entries = Readonly<Record<End, TypedDay>>;

/** How many pickers on screen hold something other than the range in use. */
export const refusedRangeCount = observable(0);

interface RangePickerProps {
  /** An empty object means all time. */
  readonly value: Days;
  readonly onChange: (range: Days) => void;
  /** Also lets either end be left open. */
  readonly allowsAllTime?: boolean;
}

function entriesOf({ startDate, endDate }: Days): Entries {
  return { from: { day: startDate ?? null }, to: { day: endDate ?? null } };
}

function rangeOf({ from, to }: Entries): Days {
  return { ...(from.day && { startDate: from.day }), ...(to.day && { endDate: to.day }) };
}

function keyOf({ startDate = '', endDate = '' }: Days): string {
  return `${startDate}/${endDate}`;
}

export function RangePicker(props: RangePickerProps): ReactElement {
  const { value, onChange, allowsAllTime = false } = props;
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
    <Row role="group" aria-label={text.range} sx={{ alignItems: 'start', gap: '0 16px' }}>
      <Row sx={{ gap: 0.75, py: 1.5 }}>
        <QuickRanges {...{ value, allowsAllTime }} onChange={(range) => change(entriesOf(range))} />
        <CalendarSwitch />
      </Row>
      <Row sx={{ alignItems: 'start', rowGap: 0, flex: '0 1 22.5rem' }}>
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
      </Row>
    </Row>
  );
}
