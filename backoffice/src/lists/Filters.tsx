import { styled } from '@mui/material';
import { useEffect, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { FilterLiveForm, TextInput, useListContext } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { IS_HALL } from '../api';
import { RangePicker, type Days } from '../calendar';
import { ChoiceInput, deploymentChoices, type Choices, type FieldProps } from '../forms';
import { useTranslate } from '../i18n';
import type { Filter } from '../providers';
import { Row } from '../ui';
import { useDays } from './list-state';
import { keepReportPeriod } from './report-period';

const TYPING_PAUSE_MS = 300;

const FilterRow = styled(Row)(({ theme }) => ({
  rowGap: 0,
  '& > *': { flex: '1 1 9rem', [theme.breakpoints.up('sm')]: { maxWidth: 240 } },
  '& > .search': { flex: '2 1 14rem', [theme.breakpoints.up('sm')]: { maxWidth: 360 } },
}));

interface RangeFilterProps {
  readonly allowsAllTime?: boolean;
  /** For a list that is no report, such as a log. Its days are not carried to other pages. */
  readonly isApart?: boolean;
}

/** Sets the range of days in the surrounding list's filter, and keeps it as the period of all reports. */
export function RangeFilter({ allowsAllTime, isApart }: RangeFilterProps): ReactElement {
  const list = useListContext();
  const days = useDays();
  const { startDate, endDate } = days;
  // A manager's pages each begin with days of their own, so only those that were chosen are kept.
  const isKept = (useSearchParams()[0].has('startDate') || IS_HALL) && !isApart;
  useEffect(() => {
    // A link to games of any day, such as the open ones, leaves the period as it is.
    if (isKept && startDate) keepReportPeriod({ startDate, endDate });
  }, [isKept, startDate, endDate]);

  function choose(chosen: Days): void {
    if (!isApart) keepReportPeriod(chosen);
    list.setFilters({
      ...(list.filterValues as Filter),
      startDate: chosen.startDate,
      endDate: chosen.endDate,
    });
  }
  return <RangePicker value={days} onChange={choose} allowsAllTime={allowsAllTime} />;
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
export function Filters(props: {
  hasRange?: boolean;
  isApart?: boolean;
  children?: ReactNode;
}): ReactElement {
  const { hasRange, isApart, children } = props;
  const t = useTranslate();
  return (
    <div>
      {hasRange && <RangeFilter allowsAllTime isApart={isApart} />}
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
