import type { JSX } from 'preact';

export interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value | undefined;
  readonly textOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly isLabelHidden?: boolean;
  /** What a dropdown shows while `value` is none of its options. */
  readonly placeholder?: string;
}

export function Dropdown<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, textOf, onChange, disabled, placeholder, isLabelHidden } = props;
  const choose = (chosen: string): void => {
    const option = options.find((each) => String(each) === chosen);
    if (option !== undefined) onChange(option);
  };
  return (
    <label class={`field ${props.class ?? ''}`}>
      {!isLabelHidden && <span class="label">{label}</span>}
      <select
        aria-label={label}
        value={value ?? ''}
        disabled={disabled}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {placeholder && (
          <option value="" disabled>
            {placeholder}
          </option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The same choice with every option in sight, for touch screens. */
export function ButtonRow<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, textOf, onChange } = props;
  return (
    <fieldset class={`button-row ${props.class ?? ''}`}>
      <legend class={props.isLabelHidden ? 'unseen' : 'label'}>{label}</legend>
      <div class="row">
        {options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {textOf(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
