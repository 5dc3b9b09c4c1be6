import type { DayRange } from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { CalendarSwitch } from './CalendarSwitch';
import { DayField, type TypedDay } from './DayField';
import { QuickRanges } from './QuickRanges';
import { useReportRefusedRange } from './refused-range';
import { type Problem, TEXT } from './text';
import { useDraft } from './use-draft';

const ENDS = ['from', 'to'] as const;

type End = (typeof ENDS)[number];
type Entries = Readonly<Record<End, TypedDay>>;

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
  const text = useText(TEXT);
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
  useReportRefusedRange(draft !== undefined && isRefused(draft));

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
