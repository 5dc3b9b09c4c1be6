import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import type { Column } from '../ui/columns';
import { Page } from '../ui/Page';
import { Report } from '../ui/Report';
import { ALL_TIME, useRange } from '../ui/use-range';
import { CloseDialog } from './CloseDialog';
import { CASH_LINES, DETAIL_LINES, sheetLink, shiftGamesLink, type Shift } from './shift';
import { TEXT } from './text';

export default function ShiftList(): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const [range, setRange] = useRange(ALL_TIME);
  const [isClosing, setIsClosing] = useState(false);
  const amount = (name: keyof typeof text.amounts): Column<Shift> => ({
    label: text.amounts[name],
    type: name === 'difference' ? 'profit' : 'money',
    value: (shift) => shift[name],
    // The prizes of open games are a balance, which the next close counts again.
    isSummed: name !== 'openPrizes',
    link: name === 'stakes' ? shiftGamesLink : sheetLink,
  });

  return (
    <Page
      title={text.title}
      actions={
        <Button variant="contained" onClick={() => setIsClosing(true)}>
          {text.closeShift}
        </Button>
      }
    >
      <RangePicker value={range} onChange={setRange} allowsAllTime />
      <Report<Shift>
        resource={RESOURCES.shifts}
        label={text.closes}
        fileName={text.title}
        filter={range}
        emptyText={Object.keys(range).length === 0 ? text.none : undefined}
        columns={[
          { label: text.number, type: 'number', value: ({ number }) => number, link: sheetLink },
          {
            label: text.closedAt,
            type: 'instant',
            value: ({ closedAt }) => closedAt,
            link: sheetLink,
          },
          { label: text.cashier, type: 'text', value: ({ cashier }) => cashier },
          {
            label: common.games,
            type: 'number',
            value: ({ games }) => games,
            isSummed: true,
            link: shiftGamesLink,
          },
          ...CASH_LINES.map(amount),
          ...DETAIL_LINES.map((name): Column<Shift> => ({ ...amount(name), only: 'export' })),
        ]}
      />
      {isClosing && <CloseDialog onClose={() => setIsClosing(false)} />}
    </Page>
  );
}
