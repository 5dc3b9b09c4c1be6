import { addisDay, addisInstant, addisTime } from '@bingo-hall/shared/calendar';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { InputHelperText, useInput, type Validator } from 'react-admin';
import { useCatalogue } from '../i18n';
import { Row } from '../ui';
import { DayField, type DayFieldProps, type TypedDay } from './DayField';
import type { Problem } from './formatters';
import { TimeSelects, type TimeParts } from './TimeSelects';
import { useOtherCalendarText } from './use-calendar';
import { useDraft } from './use-draft';

export interface CalendarInputProps {
  readonly source: string;
  readonly label: string;
  readonly validate?: Validator | Validator[];
  readonly helperText?: ReactNode;
  readonly isRequired?: boolean;
}

/** How an input's draft and its form value become each other. */
interface DraftRules<Draft> {
  readonly fromValue: (value: string | null) => Draft;
  readonly toValue: (draft: Draft) => string | null;
  readonly problemOf: (draft: Draft) => Problem | undefined;
}

interface DraftInput<Draft> {
  readonly draft: Draft;
  readonly change: (draft: Draft) => void;
  /** What ties a `DayField` to the form. */
  readonly fieldProps: Omit<DayFieldProps, 'entry' | 'onChange'>;
}

/** While the draft has a problem, the form's value is null and the field fails validation. */
function useDraftInput<Draft>(
  { source, label, helperText, validate = [], isRequired }: CalendarInputProps,
  rules: DraftRules<Draft>,
): DraftInput<Draft> {
  const text = useCatalogue().calendar;
  // The form validates a change before this renders again.
  const problem = useRef<Problem>(undefined);
  const refuseProblem: Validator = (value: unknown) =>
    !value && problem.current ? text.problems[problem.current] : undefined;
  const input = useInput({ source, isRequired, validate: [refuseProblem, validate].flat() });
  const { field, fieldState } = input;

  const value = (field.value as string) || null;
  const [held, hold] = useDraft<Draft>(value);
  const draft = held ?? rules.fromValue(value);
  useEffect(() => {
    problem.current = rules.problemOf(draft);
  });

  return {
    draft,
    change(next) {
      const nextValue = rules.toValue(next);
      problem.current = rules.problemOf(next);
      hold(next, nextValue);
      field.onChange(nextValue);
    },
    fieldProps: {
      label,
      helperText,
      name: field.name,
      inputRef: field.ref,
      onBlur: field.onBlur,
      error: fieldState.error && <InputHelperText error={fieldState.error.message} />,
      isRequired: input.isRequired,
    },
  };
}

const DAY_RULES: DraftRules<TypedDay> = {
  fromValue: (day) => ({ day }),
  toValue: ({ day }) => day,
  problemOf: ({ problem }) => problem,
};

/** The form's value is a Gregorian `YYYY-MM-DD`, whichever calendar it is entered in. */
export function DayInput(props: CalendarInputProps): ReactElement {
  const { draft, change, fieldProps } = useDraftInput(props, DAY_RULES);
  return (
    <DayField
      {...fieldProps}
      entry={draft}
      onChange={change}

      sx={{ maxWidth: 356 }}
    />
  );
}

const DAY_AND_TIME = { alignItems: 'start', rowGap: 0, maxWidth: 720, mb: { xs: 2, sm: 0 } };

interface DayAndTime extends TimeParts {
  readonly entry: TypedDay;
}

const INSTANT_RULES: DraftRules<DayAndTime> = {
  fromValue(iso) {
    if (iso === null) return { entry: { day: null }, hour: '', minute: '00' };
    const instant = new Date(iso);
    const time = addisTime(instant);
    return { entry: { day: addisDay(instant) }, hour: time.slice(0, 2), minute: time.slice(3) };
  },
  toValue: ({ entry, hour, minute }) =>
    entry.day && hour ? addisInstant(entry.day, `${hour}:${minute}`).toISOString() : null,
  problemOf({ entry, hour }) {
    if (entry.problem) return entry.problem;
    if (entry.day === null) return hour ? 'noDay' : undefined;
    return hour ? undefined : 'noHour';
  },
};

/** The form's value is an ISO instant; it is entered in Addis Ababa's time. */
export function DateTimeInput(props: CalendarInputProps): ReactElement {
  const { draft, change, fieldProps } = useDraftInput(props, INSTANT_RULES);
  const other = useOtherCalendarText();
  const instant = INSTANT_RULES.toValue(draft);
  return (
    <Row role="group" aria-label={props.label} sx={DAY_AND_TIME}>
      <DayField
        {...fieldProps}
        entry={draft.entry}
        onChange={(entry) => change({ ...draft, entry })}

        beside={instant === null ? undefined : other.instant(instant)}

        sx={{ flex: '1 1 230px' }}
      />
      <TimeSelects
        hour={draft.hour}
        minute={draft.minute}
        isHourRefused={Boolean(fieldProps.error) && draft.hour === ''}
        onChange={(time) => change({ ...draft, ...time })}
      />
    </Row>
  );
}
