import type { ReactElement } from 'react';
import { useStore } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { session } from '../api';
import { AmountInput, LineInput, SaveDialog } from '../forms';
import { useApiQuery } from '../providers';
import { sheetLink, type Shift } from './shift';
import { UnsettledGames } from './UnsettledGames';

export function ShiftCreate(): ReactElement {
  const navigate = useNavigate();
  const [cashier, rememberCashier] = useStore(`cashier.${session().adminId}`, '');
  const till = useApiQuery('till', {});
  function openSheet(shift: Shift): void {
    rememberCashier(shift.cashier);
    void navigate(sheetLink(shift));
  }
  return (
    <SaveDialog resource="shifts" defaultValues={{ cashier }} onSaved={openSheet}>
      <UnsettledGames unsettledGames={till.data?.unsettledGames ?? []} />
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
      <AmountInput
        source="openingCash"
        label="shifts.amounts.openingCash"
        helperText="shifts.openingHint"
      />
    </SaveDialog>
  );
}
