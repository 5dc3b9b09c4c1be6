import type { ReactElement } from 'react';
import { useStore } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { session } from '../api';
import { AmountInput, LineInput, SaveDialog } from '../forms';
import { sheetLink, type Shift } from './shift';

export function ShiftCreate(): ReactElement {
  const navigate = useNavigate();
  const [cashier, rememberCashier] = useStore(`cashier.${session().adminId}`, '');
  function openSheet(shift: Shift): void {
    rememberCashier(shift.cashier);
    void navigate(sheetLink(shift));
  }
  return (
    <SaveDialog resource="shifts" defaultValues={{ cashier }} onSaved={openSheet}>
      <LineInput
        source="cashier"
        label="shifts.cashier"
        maxLength={100}
        isRequired
        autoFocus={!cashier}
      />
      <AmountInput
        source="countedCash"
        label="shifts.amounts.countedCash"
        isRequired
        autoFocus={Boolean(cashier)}
      />
    </SaveDialog>
  );
}
