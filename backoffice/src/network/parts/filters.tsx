import { Box, TextField } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { RangePicker } from '../../calendar/RangePicker';
import { useText } from '../../i18n/use-text';
import type { Filter } from '../../providers/data-provider';
import { useAddress } from '../../ui/use-address';
import { ALL_TIME, useRange } from '../../ui/use-range';
import { useDeploymentNames } from './deployments';
import { WORDS } from './text';

const TYPING_PAUSE_MS = 300;
const MAX_NAME_LENGTH = 64;
const FIELD = { flex: '1 1 9rem', maxWidth: { sm: 240 } };

interface Choice {
  readonly label: string;
  readonly choices: Readonly<Record<string, string>>;
  /** What holds when nothing is chosen. Without it, there is also a choice of all. */
  readonly usual?: string;
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [string, string])[];
  readonly onChange: (value: string) => void;
}

export function Select({ options, onChange, ...field }: SelectProps): ReactElement {
  return (
    <TextField
      {...field}
      select
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
      sx={FIELD}
    >
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </TextField>
  );
}

function Search({ label, value, onChange }: Omit<SelectProps, 'options'>): ReactElement {
  const [draft, setDraft] = useState<string>();
  const search = useEffectEvent(onChange);
  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => search(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  if (draft === value) setDraft(undefined);

  return (
    <TextField
      type="search"
      label={label}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      slotProps={{ htmlInput: { maxLength: MAX_NAME_LENGTH, autoCapitalize: 'none' } }}
      sx={{ flex: '2 1 14rem', maxWidth: { sm: 360 } }}
    />
  );
}

interface FilterOptions {
  readonly hasSearch?: boolean;
  /** Further search boxes: the label of each, by its name in the filter. */
  readonly searches?: Readonly<Record<string, string>>;
  readonly hasRange?: boolean;
  readonly selects?: Readonly<Record<string, Choice>>;
}

/** A list's filter and the controls that set it. It is in the address, so Back returns to it. */
export function useFilters({
  hasSearch,
  searches,
  hasRange,
  selects,
}: FilterOptions): readonly [Filter, ReactElement] {
  const words = useText(WORDS);
  const [[params, change], [range, setRange]] = [useAddress(), useRange(ALL_TIME)];
  const deployment = { label: words.deployment, choices: useDeploymentNames() };
  const typed = Object.entries({ ...(hasSearch && { q: words.search }), ...searches }).map(
    ([name, label]) => ({ name, label, value: params.get(name) ?? '' }),
  );
  const chosen = Object.entries<Choice>({ ...selects, deployment }).map(([name, choice]) => ({
    ...choice,
    name,
    value: Object.keys(choice.choices).find((value) => value === params.get(name)) ?? choice.usual,
  }));

  const filter = {
    ...Object.fromEntries(chosen.map(({ name, value }) => [name, value])),
    ...Object.fromEntries(typed.map(({ name, value }) => [name, value.trim() || undefined])),
    ...(hasRange && range),
  };
  const controls = (
    <div>
      {hasRange && <RangePicker value={range} onChange={setRange} allowsAllTime />}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1 }}>
        {typed.map(({ name, ...box }) => (
          <Search key={name} {...box} onChange={(text) => change({ [name]: text })} />
        ))}
        {chosen.map(({ name, label, value = '', choices, usual }) => (
          <Select
            key={name}
            {...{ label, value }}
            options={[...(usual ? [] : [['', words.all] as const]), ...Object.entries(choices)]}
            onChange={(choice) => change({ [name]: choice })}
          />
        ))}
      </Box>
    </div>
  );
  return [filter, controls];
}
