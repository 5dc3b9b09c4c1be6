import type { JSX } from 'preact';
import { useAutofocus } from './focus';

interface TextFieldProps {
  readonly label: string;
  readonly kind: 'username' | 'current-password' | 'passcode';
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly required?: boolean;
  readonly hasFocus?: boolean;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, kind, value, onInput, required, hasFocus = false } = props;
  const ref = useAutofocus(hasFocus);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        {...(kind === 'username' ? { type: 'text' } : { type: 'password' })}
        ref={ref}
        name={kind}
        // The cashier's browser must not offer to remember the owner's passcode.
        autocomplete={kind === 'passcode' ? 'one-time-code' : kind}
        autocapitalize="none"
        spellcheck={false}
        autofocus={hasFocus}
        required={required}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
