import { lazy, type ReactElement } from 'react';
import { InfiniteList, useListContext } from 'react-admin';
import { ListTable, onlyInExport, RangeFilter, type Column } from '../lists';
import { canUse, useApiQuery, useHasCashiers, useHasHadReserve, useTaxTotals } from '../providers';
import { DialogButton, Fetched, Page, PageTabs } from '../ui';
import { Collections } from './Collections';
import { OpenShift } from './OpenShift';
import {
  amountIn,
  CASH_LINES,
  DETAIL_LINES,
  finalAmountIn,
  LATER_LINES,
  sheetLink,
  shiftGamesLink,
  TILL_ONLY_LINES,
} from './shift';
import type { Shift, ShiftAmount } from './shift';
import { ShiftCreate } from './ShiftCreate';

const CashierReport = lazy(() => import('../cashiers/CashierReport'));

/** These are balances, which the next shift counts again. */
const BALANCES: readonly ShiftAmount[] = ['openPrizes', 'openingCash'];

const amountColumn = (name: ShiftAmount): Column<Shift> => ({
  label: `shifts.amounts.${name}`,
  type: name === 'difference' ? 'profit' : 'money',
  value: (shift) => amountIn(shift, name),
  isSummed: !BALANCES.includes(name),
  link: name === 'stakes' ? shiftGamesLink : sheetLink,
});

const FIRST_COLUMNS: Column<Shift>[] = [
  { label: 'shifts.number', type: 'number', value: 'number', link: sheetLink },
  { label: 'shifts.closedAt', type: 'instant', value: 'closedAt', link: sheetLink },
  { label: 'shifts.cashier', value: 'cashier' },
  { label: 'common.games', type: 'number', value: 'games', isSummed: true, link: shiftGamesLink },
];

const DETAIL_COLUMNS = [...DETAIL_LINES, ...TILL_ONLY_LINES].map(amountColumn).map(onlyInExport);

/** The screen shows only what has changed. An export fills every row, so that its totals are the final ones. */
const LATER_COLUMNS: Column<Shift>[] = [
  {
    label: 'shifts.later.difference',
    type: 'profit',
    value: ({ later }) => later?.difference,
    link: sheetLink,
    only: 'screen',
    isOptional: true,
  },
  ...LATER_LINES.map((name): Column<Shift> => ({
    ...amountColumn(name),
    label: `shifts.later.${name}`,
    value: (shift) => finalAmountIn(shift, name),
    only: 'export',
  })),
];

function PastShifts(): ReactElement {
  const { data = [] } = useListContext<Shift>();
  // An export also has the rows that are not loaded yet.
  const mayHaveChanged = useHasHadReserve() || data.some(({ later }) => later);
  const hasTax =
    useTaxTotals().includes('taxWithheld') || data.some(({ taxWithheld }) => taxWithheld > 0);
  const cashColumns = CASH_LINES.filter((name) => name !== 'taxWithheld' || hasTax).map(
    amountColumn,
  );
  const columns = [
    ...FIRST_COLUMNS,
    ...cashColumns,
    ...(mayHaveChanged ? LATER_COLUMNS : []),
    ...DETAIL_COLUMNS,
  ];
  return <ListTable name="shifts" columns={columns} />;
}

export default function ShiftList(): ReactElement {
  const till = useApiQuery('till', {});
  const hasCashiers = useHasCashiers();
  const mayClose = canUse('closeShift') && !till.data?.shift;
  const shifts = (
    <>
      <Fetched query={till}>
        {({ shift, unsettledGames, collections }) => (
          <>
            <Collections collections={collections} />
            {shift && <OpenShift shift={shift} unsettledGames={unsettledGames} />}
          </>
        )}
      </Fetched>
      <InfiniteList>
        <RangeFilter allowsAllTime />
        <PastShifts />
      </InfiniteList>
    </>
  );
  return (
    <Page
      actions={
        mayClose && (
          <DialogButton variant="contained" label="shifts.closeShift" dialog={<ShiftCreate />} />
        )
      }
    >
      {hasCashiers ? (
        <PageTabs
          tabs={{ shifts: ['shifts.tab', shifts], cashiers: ['cashiers.title', <CashierReport />] }}
        />
      ) : (
        shifts
      )}
    </Page>
  );
}
