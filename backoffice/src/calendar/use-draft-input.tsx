import { type ReactNode, useEffect, useRef } from 'react';
import { InputHelperText, useInput, type UseInputValue, type Validator } from 'react-admin';
import { useText } from '../i18n/use-text';
import { type Problem, TEXT } from './text';
import { useDraft } from './use-draft';

export interface CalendarInputProps {
  readonly source: string;
  readonly label: string;
  readonly validate?: Validator | Validator[];
  readonly helperText?: ReactNode;
  readonly isRequired?: boolean;
}

/** How an input's draft and its form value become each other. */
export interface DraftRules<Draft> {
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
export function useDraftInput<Draft>(
  { source, validate = [], isRequired }: CalendarInputProps,
  rules: DraftRules<Draft>,
): DraftInput<Draft> {
  const text = useText(TEXT);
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
