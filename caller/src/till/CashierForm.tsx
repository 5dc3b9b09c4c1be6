import { MAX_PIN_DIGITS, MIN_PIN_DIGITS, readPin } from '@bingo-hall/shared/till';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Till } from '../api/till';
import { tillText } from '../i18n/sections/till';
import { deliverAll } from '../outbox/delivery';
import { ButtonRow } from '../ui/Choice';
import { TillForm } from './TillForm';
import { tillSource } from './source';

interface CashierFormProps {
  readonly till: Till;
  readonly onSignedIn: () => Promise<void>;
  /** Goes to the till with no cashier, where the hall allows that. */
  readonly onSkip?: () => void;
  readonly onClose: () => void;
}

export function CashierForm({ till, onSignedIn, onSkip, onClose }: CashierFormProps): JSX.Element {
  const { cashiers, isOffline } = till;
  const [id, setId] = useState(cashiers.length === 1 ? cashiers[0]?.id : undefined);
  const [typed, setTyped] = useState('');
  const box = useRef<HTMLInputElement>(null);
  const text = tillText().cashier;

  function choose(chosen: string): void {
    setId(chosen);
    box.current?.focus();
  }

  async function signIn(): Promise<void> {
    const pin = readPin(typed);
    if (!id) throw new Error(text.noName);
    if (isOffline) return tillSource().handOver?.(id).then(onSignedIn);
    if (!pin) throw new Error(text.noPin(MIN_PIN_DIGITS, MAX_PIN_DIGITS));
    setTyped('');
    box.current?.focus();
    // What the last cashier did must arrive under their name.
    await deliverAll();
    await tillSource().signInCashier(id, pin);
    await onSignedIn();
  }

  return (
    <TillForm title={text.title} submitLabel={text.submit} onSubmit={signIn} onClose={onClose}>
      {cashiers.length === 0 && <p class="problem">{text.none}</p>}
      <ButtonRow
        label={text.name}
        class="cashier-names"
        options={cashiers.map((cashier) => cashier.id)}
        value={id}
        textOf={(option) => cashiers.find((cashier) => cashier.id === option)?.name ?? ''}
        onChange={choose}
      />
      {isOffline ? (
        <p>{text.offline}</p>
      ) : (
        <label class="field">
          <span class="label">{text.pin}</span>
          <input
            ref={box}
            autofocus
            type="password"
            inputMode="numeric"
            // The browser must not offer to remember it.
            autocomplete="one-time-code"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      {onSkip && (
        <button type="button" class="quiet till-link" onClick={onSkip}>
          {text.skip}
        </button>
      )}
    </TillForm>
  );
}
