import { lazy, type ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { ListTable, onlyInExport, RangeFilter, type Column } from '../lists';
import { canUse, useApiQuery, useHasCashiers } from '../providers';
import { DialogButton, Fetched, Page, PageTabs } from '../ui';
import { Collections } from './Collections';
import { OpenShift } from './OpenShift';
import {
  amountIn,
  CASH_LINES,
  DETAIL_LINES,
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

const COLUMNS: Column<Shift>[] = [
  { label: 'shifts.number', type: 'number', value: 'number', link: sheetLink },
  { label: 'shifts.closedAt', type: 'instant', value: 'closedAt', link: sheetLink },
  { label: 'shifts.cashier', value: 'cashier' },
  { label: 'common.games', type: 'number', value: 'games', isSummed: true, link: shiftGamesLink },
  ...CASH_LINES.map(amountColumn),
  ...[...DETAIL_LINES, ...TILL_ONLY_LINES].map(amountColumn).map(onlyInExport),
];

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
        <ListTable name="shifts" columns={COLUMNS} />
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
