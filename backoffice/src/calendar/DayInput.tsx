import type { ReactElement } from 'react';
import { DayField, type TypedDay } from './DayField';
import { type CalendarInputProps, type DraftRules, useDraftInput } from './use-draft-input';

const RULES: DraftRules<TypedDay> = {
  fromValue: (day) => ({ day }),
  toValue: ({ day }) => day,
  problemOf: ({ problem }) => problem,
};

/** The form's value is a Gregorian `YYYY-MM-DD`, whichever calendar it is entered in. */
export function DayInput(props: CalendarInputProps): ReactElement {
  const { draft, change, field, error, isRequired } = useDraftInput(props, RULES);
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
