import { styled } from '@mui/material';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { FilterLiveForm, TextInput, useListContext } from 'react-admin';
import { IS_HALL } from '../api';
import { RangePicker, type Days } from '../calendar';
import { ChoiceInput, deploymentChoices, type Choices, type FieldProps } from '../forms';
import { useTranslate } from '../i18n';
import type { Filter } from '../providers';
import { Row } from '../ui';
import { useDays } from './list-state';

const TYPING_PAUSE_MS = 300;

const FilterRow = styled(Row)(({ theme }) => ({
  rowGap: 0,
  '& > *': { flex: '1 1 9rem', [theme.breakpoints.up('sm')]: { maxWidth: 240 } },
  '& > .search': { flex: '2 1 14rem', [theme.breakpoints.up('sm')]: { maxWidth: 360 } },
}));

/** Sets the range of days in the surrounding list's filter. */
export function RangeFilter({ allowsAllTime }: { readonly allowsAllTime?: boolean }): ReactElement {
  const list = useListContext();
  const choose = ({ startDate, endDate }: Days): void =>
    list.setFilters({ ...(list.filterValues as Filter), startDate, endDate });
  return <RangePicker value={useDays()} onChange={choose} allowsAllTime={allowsAllTime} />;
}

export function SearchFilter(props: Partial<FieldProps>): ReactElement {
  const { source = 'q', label = 'network.search' } = props;
  return (
    <TextInput
      source={source}
      label={label}
      type="search"
      className="search"
      helperText={false}
      slotProps={{ htmlInput: { maxLength: 64, autoCapitalize: 'none' } }}
    />
  );
}

/** Choosing nothing means all, unless `choices` gives the empty value a name. */
export function ChoiceFilter(props: FieldProps & { choices: Choices }): ReactElement {
  const { choices, ...input } = props;
  return (
    <ChoiceInput
      {...input}
      choices={{ '': useTranslate()('network.all'), ...choices }}
      helperText={false}
    />
  );
}

/** The filters of a list. A manager also gets the choice of a deployment. */
export function Filters(props: { hasRange?: boolean; children?: ReactNode }): ReactElement {
  const { hasRange, children } = props;
  const t = useTranslate();
  return (
    <div>
      {hasRange && <RangeFilter allowsAllTime />}
      <FilterLiveForm debounce={TYPING_PAUSE_MS} formComponent={FilterRow as ComponentType}>
        {children}
        {!IS_HALL && (
          <ChoiceFilter
            source="deployment"
            label="network.deployment"
            choices={deploymentChoices(t)}
          />
        )}
      </FilterLiveForm>
    </div>
  );
}
