import { addDays, addisDay, type DayRange } from '@bingo-hall/shared/calendar';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useCatalogue } from '../i18n';
import { Row } from '../ui';
import { ChoiceChip } from './ChoiceChip';

/** The first and last day of each, counted from today. */
const SPANS = { today: [0, 0], tomorrow: [1, 1], week: [0, 6] } as const;

interface DayShortcutsProps<Values> {
  readonly now: () => Date;
  readonly offersWeek?: boolean;
  /** What the form's fields become for those days. */
  readonly valuesFor: (days: DayRange, values: Values) => Readonly<Record<string, string>>;
}

/** Fills a form's dates with one tap, for the days that are chosen most. */
export function DayShortcuts<Values>(props: DayShortcutsProps<Values>): ReactElement {
  const { now, offersWeek, valuesFor } = props;
  const { shortcuts } = useCatalogue().calendar;
  const { setValue, trigger, formState } = useFormContext();
  const values = useWatch();

  function changesFor(name: keyof typeof SPANS): [string, string][] {
    const today = addisDay(now());
    const [first, last] = SPANS[name];
    const days = { startDate: addDays(today, first), endDate: addDays(today, last) };
    return Object.entries(valuesFor(days, values as Values));
  }

  function choose(name: keyof typeof SPANS): void {
    for (const [field, value] of changesFor(name)) setValue(field, value, { shouldDirty: true });
    if (formState.isSubmitted) void trigger();
  }

  const names = (['today', 'tomorrow', 'week'] as const).slice(0, offersWeek ? 3 : 2);
  const isChosen = (name: keyof typeof SPANS): boolean =>
    changesFor(name).every(([field, value]) => values[field] === value);
  return (
    <Row sx={{ gap: 0.75, mb: 1 }}>
      {names.map((name) => (
        <ChoiceChip
          key={name}
          label={shortcuts[name]}
          isChosen={isChosen(name)}
          onClick={() => choose(name)}
        />
      ))}
    </Row>
  );
}
