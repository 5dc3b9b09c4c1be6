import { addisDay, addisInstant, addisTime } from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { InputHelperText, useInput, type UseInputValue, type Validator } from 'react-admin';
import { useCatalogue } from '../i18n';
import { DayField, type TypedDay } from './DayField';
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
  readonly field: UseInputValue['field'];
  readonly error: ReactNode;
  readonly isRequired: boolean;
}

/** While the draft has a problem, the form's value is null and the field fails validation. */
function useDraftInput<Draft>(
  { source, validate = [], isRequired }: CalendarInputProps,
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
    field,
    error: fieldState.error && <InputHelperText error={fieldState.error.message} />,
    isRequired: input.isRequired,
  };
}

const DAY_RULES: DraftRules<TypedDay> = {
  fromValue: (day) => ({ day }),
  toValue: ({ day }) => day,
  problemOf: ({ problem }) => problem,
};

/** The form's value is a Gregorian `YYYY-MM-DD`, whichever calendar it is entered in. */
export function DayInput(props: CalendarInputProps): ReactElement {
  const { draft, change, field, error, isRequired } = useDraftInput(props, DAY_RULES);
  return (
    <DayField
      label={props.label}
      helperText={props.helperText}
      name={field.name}
      inputRef={field.ref}
      entry={draft}
      onChange={change}
      onBlur={field.onBlur}
      error={error}
      isRequired={isRequired}
      sx={{ maxWidth: 356 }}
    />
  );
}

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
  const { draft, change, field, error, isRequired } = useDraftInput(props, INSTANT_RULES);
  const other = useOtherCalendarText();
  const instant = INSTANT_RULES.toValue(draft);
  return (
    <Box
      role="group"
      aria-label={props.label}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 1,
        width: '100%',
        maxWidth: 720,
        mb: { xs: 2, sm: 0 },
      }}
    >
      <DayField
        label={props.label}
        helperText={props.helperText}
        name={field.name}
        inputRef={field.ref}
        entry={draft.entry}
        onChange={(entry) => change({ ...draft, entry })}
        onBlur={field.onBlur}
        beside={instant === null ? undefined : other.instant(instant)}
        error={error}
        isRequired={isRequired}
        sx={{ flex: '1 1 230px' }}
      />
      <TimeSelects
        hour={draft.hour}
        minute={draft.minute}
        isHourRefused={Boolean(error) && draft.hour === ''}
        onChange={(time) => change({ ...draft, ...time })}
      />
    </Box>
  );
}
