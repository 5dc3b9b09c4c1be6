import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useStore } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useText } from '../i18n/use-text';
import { session } from '../providers/session';
import { RESOURCES } from '../providers/sources';
import { useHallData } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { AmountInput } from '../ui/AmountInput';
import { LineInput } from '../ui/LineInput';
import { TitledDialog } from '../ui/TitledDialog';
import { sheetLink, type Shift } from './shift';
import { TEXT } from './text';

export function CloseDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [text, data, navigate] = [useText(TEXT), useHallData(), useNavigate()];
  const [cashier, rememberCashier] = useStore(`cashier.${session().adminId ?? ''}`, '');

  async function close(values: Partial<Shift>, idempotencyKey: string): Promise<void> {
    const { data: shift } = await data.create<Shift>(RESOURCES.shifts, {
      data: values,
      meta: { idempotencyKey },
    });
    rememberCashier(shift.cashier);
    // The sheet may take a while to load, and the form must not be there to send again.
    onClose();
    await navigate(sheetLink(shift));
  }

  return (
    <TitledDialog title={text.closeShift} maxWidth="xs" onClose={onClose}>
      <Typography gutterBottom>{text.advice}</Typography>
      <ActionForm<Partial<Shift>>
        defaultValues={{ cashier }}
        submitLabel={text.closeShift}
        onSubmit={close}
        onCancel={onClose}
      >
        <LineInput
          source="cashier"
          label={text.cashier}
          maxLength={100}
          isRequired
          autoFocus={!cashier}
        />
        <AmountInput
          source="countedCash"
          label={text.amounts.countedCash}
          isRequired
          autoFocus={Boolean(cashier)}
        />
      </ActionForm>
    </TitledDialog>
  );
}
