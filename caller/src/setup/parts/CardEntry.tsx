import { Delete, Eraser, History, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useAutofocus } from '../../ui/focus';
import { IconButton } from '../../ui/IconButton';
import { useSetup } from '../setup';

const KEYPAD = ['7', '8', '9', '4', '5', '6', '1', '2', '3', '-', '0'];

export function CardEntry({ placeholder }: { placeholder?: string }): JSX.Element {
  const { selection, hall } = useSetup();
  const box = useAutofocus();
  return (
    <form
      class="card-entry"
      onSubmit={(event) => {
        event.preventDefault();
        selection.addTyped();
      }}
    >
      <input
        ref={box}
        data-numbers="list"
        inputMode="tel"
        autocomplete="off"
        aria-label={t().setup.entry}
        placeholder={placeholder ?? t().setup.entryExample}
        value={selection.typed.value}
        onInput={(event) => (selection.typed.value = event.currentTarget.value)}
      />
      <button type="submit" disabled={hall.deckNumbers.value.size === 0}>
        {t().setup.add}
      </button>
    </form>
  );
}

export function SelectionTools(): JSX.Element {
  const { selection } = useSetup();
  const text = t().setup;
  return (
    <div class="selection-tools">
      <IconButton icon={History} label={text.repeat} onClick={selection.repeatLastGame} />
      <IconButton icon={RotateCcw} label={text.restore} onClick={selection.restore} />
      <IconButton icon={Eraser} label={text.clear} onClick={selection.clear} />
    </div>
  );
}

export function Keypad(): JSX.Element {
  const { typed, addTyped } = useSetup().selection;
  return (
    <div class="keypad" role="group" aria-label={t().setup.keypad}>
      {KEYPAD.map((key) => (
        <button key={key} type="button" onClick={() => (typed.value += key)}>
          {key}
        </button>
      ))}
      <button
        type="button"
        aria-label={t().setup.backspace}
        onClick={() => (typed.value = typed.value.slice(0, -1))}
      >
        <Delete aria-hidden />
      </button>
      <button type="button" class="primary" onClick={addTyped}>
        {t().setup.add}
      </button>
    </div>
  );
}
