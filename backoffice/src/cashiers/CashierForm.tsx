import type { CashierOnWire } from '@bingo-hall/shared/contract';
import { MAX_NAME_LENGTH } from '@bingo-hall/shared/names';
import { refusal } from '@bingo-hall/shared/refusals';
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS, readPin } from '@bingo-hall/shared/till';
import type { ReactElement } from 'react';
import { PasswordInput, type Validator } from 'react-admin';
import type { Located } from '../api';
import { LineInput, SaveDialog, type Typed } from '../forms';
import { useRefusalText } from '../ui';

export type Cashier = Located<CashierOnWire>;

export function CashierForm({ cashier }: { readonly cashier?: Cashier }): ReactElement {
  const refusalText = useRefusalText();
  const isPin: Validator = (pin: Typed) =>
    (cashier && !pin) || readPin(pin ?? '')
      ? undefined
      : refusalText(refusal('pinMalformed', MIN_PIN_DIGITS, MAX_PIN_DIGITS));
  return (
    <SaveDialog<{ name: string; pin: Typed }>
      resource="cashiers"
      record={cashier}
      subject={cashier?.name}
      defaultValues={{ name: cashier?.name }}
      transform={({ name, pin }) => ({ name, pin: pin || undefined })}
    >
      <LineInput
        source="name"
        label="cashiers.name"
        maxLength={MAX_NAME_LENGTH}
        isRequired
        autoFocus
      />
      <PasswordInput
        source="pin"
        label={cashier ? 'cashiers.newPin' : 'cashiers.pin'}
        helperText={cashier ? 'cashiers.newPinHint' : 'cashiers.pinHint'}
        validate={isPin}
        autoComplete="one-time-code"
        slotProps={{ htmlInput: { inputMode: 'numeric' } }}
      />
    </SaveDialog>
  );
}
