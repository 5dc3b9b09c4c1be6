import { Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { RangePicker } from '../calendar/RangePicker';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useHallData } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { AmountInput } from '../ui/AmountInput';
import type { Column } from '../ui/columns';
import { Page } from '../ui/Page';
import { Report } from '../ui/Report';
import { TitledDialog } from '../ui/TitledDialog';
import { ALL_TIME, useRange } from '../ui/use-range';
import { CASH_LINES, DETAIL_LINES, sheetLink, shiftGamesLink, type Shift } from './shift';
import { TEXT } from './text';

function CloseDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [text, common, data, navigate] = [
    useText(TEXT),
    useText(COMMON),
    useHallData(),
    useNavigate(),
  ];
  const isGiven = (name?: string): string | undefined =>
    name?.trim() ? undefined : common.refusals.required();

  async function close(values: Partial<Shift>): Promise<void> {
    const { data: shift } = await data.create<Shift>(RESOURCES.shifts, { data: values });
    await navigate(sheetLink(shift));
  }

  return (
    <TitledDialog title={text.closeShift} maxWidth="xs" onClose={onClose}>
      <Typography gutterBottom>{text.advice}</Typography>
      <ActionForm submitLabel={text.closeShift} onSubmit={close} onCancel={onClose}>
        <TextInput
          source="cashier"
          label={text.cashier}
          isRequired
          validate={isGiven}
          autoFocus
          slotProps={{ htmlInput: { maxLength: 100 } }}
        />
        <AmountInput source="countedCash" label={text.amounts.countedCash} isRequired />
      </ActionForm>
    </TitledDialog>
  );
}

export default function ShiftList(): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const [range, setRange] = useRange(ALL_TIME);
  const [isClosing, setIsClosing] = useState(false);
  const amount = (name: keyof typeof text.amounts): Column<Shift> => ({
    label: text.amounts[name],
    type: name === 'difference' ? 'profit' : 'money',
    value: (shift) => shift[name],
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
        label={text.title}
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
