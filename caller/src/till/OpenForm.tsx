import { birr, fromBirr, parseTypedBirr } from '@bingo-hall/shared/money';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Till } from '../api/till';
import { tillText } from '../i18n/sections/till';
import { cashText, Field, readAmount } from './fields';
import { TillForm, type SendOnce } from './TillForm';
import { tillSource } from './source';

const HASTE_MS = 600;

interface OpenFormProps {
  readonly till: Till;
  readonly onOpened: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function OpenForm({
  till: { lastCount, cashSinceClose },
  onOpened,
  onClose,
  children,
}: OpenFormProps): JSX.Element {
  const due = lastCount === null ? null : birr(fromBirr(lastCount) + fromBirr(cashSinceClose));
  const [typed, setTyped] = useState(String(due ?? ''));
  const [shownAt] = useState(() => performance.now());
  const isOther = due !== null && (parseTypedBirr(typed) ?? due) !== due;
  const text = tillText().open;

  async function open(sendOnce: SendOnce): Promise<void> {
    // A second Enter after the PIN would accept a figure that nobody has looked at.
    if (performance.now() - shownAt < HASTE_MS && typed === String(due)) return;
    const openingCash = readAmount(typed);
    await sendOnce((key) => tillSource().openShift(openingCash, key));
    onOpened();
  }

  return (
    <TillForm title={text.title} submitLabel={text.submit} onSubmit={open} onClose={onClose}>
      {children}
      <Field label={text.openingCash} isAmount hasFocus value={typed} onInput={setTyped} />
      {lastCount !== null && (
        <p class={isOther ? 'problem' : 'label'} role="status">
          {text.lastCount(cashText(lastCount))}{' '}
          {cashSinceClose !== 0 && text.sinceClose(cashText(cashSinceClose))}{' '}
          {isOther && text.isOther}
        </p>
      )}
    </TillForm>
  );
}
