import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { ListTable, onlyInExport, RangeFilter, type Column } from '../lists';
import { DialogButton, Page } from '../ui';
import { CASH_LINES, DETAIL_LINES, sheetLink, shiftGamesLink } from './shift';
import type { Shift, ShiftAmount } from './shift';
import { ShiftCreate } from './ShiftCreate';

const amountColumn = (name: ShiftAmount): Column<Shift> => ({
  label: `shifts.amounts.${name}`,
  type: name === 'difference' ? 'profit' : 'money',
  value: name,
  // The prizes of open games are a balance, which the next close counts again.
  isSummed: name !== 'openPrizes',
  link: name === 'stakes' ? shiftGamesLink : sheetLink,
});

const COLUMNS: Column<Shift>[] = [
  { label: 'shifts.number', type: 'number', value: 'number', link: sheetLink },
  { label: 'shifts.closedAt', type: 'instant', value: 'closedAt', link: sheetLink },
  { label: 'shifts.cashier', value: 'cashier' },
  { label: 'common.games', type: 'number', value: 'games', isSummed: true, link: shiftGamesLink },
  ...CASH_LINES.map(amountColumn),
  ...DETAIL_LINES.map(amountColumn).map(onlyInExport),
];

export default function ShiftList(): ReactElement {
  return (
    <Page
      actions={
        <DialogButton variant="contained" label="shifts.closeShift" dialog={<ShiftCreate />} />
      }
    >
      <InfiniteList>
        <RangeFilter allowsAllTime />
        <ListTable name="shifts" columns={COLUMNS} />
      </InfiniteList>
    </Page>
  );
}
