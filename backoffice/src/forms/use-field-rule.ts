import type { Refusal } from '@bingo-hall/shared/refusals';
import type { Validator } from 'react-admin';
import { useRefusalText } from '../ui';

/** Makes a rule about a whole form into a validator for each field that it can blame. */
export function useFieldRule<Values>(
  refuse: (values: Values) => Refusal | undefined,
): (field: keyof Values) => Validator {
  const refusalText = useRefusalText();
  return (field) => (_value: unknown, values: Values) => {
    const refusal = refuse(values);
    return refusal?.field === field ? refusalText(refusal) : undefined;
  };
}
