import type { ReactElement } from 'react';
import { TextInput, type Validator } from 'react-admin';

interface ChoiceInputProps {
  readonly source: string;
  readonly label: string;
  /** Each value with its name. The form's value is the key, as text. */
  readonly choices: Readonly<Record<string, string>>;
  readonly helperText?: string;
  readonly validate?: Validator;
}

/** The browser's own list, like the hour and minute beside it. */
export function ChoiceInput({ choices, ...input }: ChoiceInputProps): ReactElement {
  return (
    <TextInput {...input} select slotProps={{ select: { native: true } }}>
      {Object.entries(choices).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </TextInput>
  );
}
