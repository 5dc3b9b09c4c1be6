import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shift } from '../api/till';
import { tillText } from '../i18n/sections/till';
import { t } from '../i18n/text';
import { deliverAll } from '../outbox/delivery';
import { outbox } from '../outbox/outbox';
import { oneOf, stored } from '../storage/stored';
import { ButtonRow } from '../ui/Choice';
import { addUpNotes, NOTES_BIRR, type TypedCount } from './count';
import { cashText, Field, readAmount } from './fields';
import { TillForm, type SendOnce } from './TillForm';
import { tillSource } from './source';

const WAYS = ['notes', 'sum'] as const;
const way = stored('tillCount', oneOf(WAYS), 'sum');

interface CloseFormProps {
  readonly shift: Shift;
  readonly onClosed: (sheet: Shift) => Promise<void>;
  readonly onClose: () => void;
}

function NoteFields({
  typed,
  onInput,
}: {
  typed: TypedCount;
  onInput: (typed: TypedCount) => void;
}): JSX.Element {
  const text = tillText().close;
  const total = addUpNotes(typed);
  return (
    <>
      <div class="note-fields">
        {[...NOTES_BIRR, 'coins' as const].map((note, index) => (
          <Field
            key={note}
            label={note === 'coins' ? text.coins : text.notesOf(note)}
            isAmount
            hasFocus={index === 0}
            value={typed[note] ?? ''}
            onInput={(value) => onInput({ ...typed, [note]: value })}
          />
        ))}
      </div>
      <p class="till-total" role="status">
        {text.total} <b>{'birr' in total ? cashText(total.birr) : '–'}</b>
      </p>
    </>
  );
}

/** The count is blind, and is confirmed once, since a close cannot be changed. */
export function CloseForm({ shift, onClosed, onClose }: CloseFormProps): JSX.Element {
  const [typedSum, setTypedSum] = useState('');
  const [typedNotes, setTypedNotes] = useState<TypedCount>({});
  const [wasSent, setWasSent] = useState(false);
  const [counted, setCounted] = useState<number>();
  const text = tillText().close;

  function readCount(): number {
    if (way.value === 'sum') return readAmount(typedSum);
    const total = addUpNotes(typedNotes);
    if ('unreadable' in total) throw new Error(text.notACount(total.unreadable));
    return total.birr;
  }

  async function close(sendOnce: SendOnce): Promise<void> {
    // A prize whose End has not arrived would show as a shortage.
    await deliverAll();
    const isWaiting = outbox.value.some(({ refused }) => !refused);
    if (isWaiting && !(await tillSource().fetchTill()).isOffline) throw new Error(text.undelivered);
    setWasSent(true);
    await onClosed(await sendOnce((key) => tillSource().closeShift(shift, counted ?? 0, key)));
  }

  const title = text.title(shift.number);
  if (counted !== undefined) {
    return (
      <TillForm
        key="confirm"
        title={title}
        submitLabel={text.submit}
        onSubmit={close}
        onClose={wasSent ? onClose : () => setCounted(undefined)}
      >
        <p class="till-total">
          {tillText().sheet.countedCash} <b>{cashText(counted)}</b>
        </p>
        <p>{text.warning}</p>
      </TillForm>
    );
  }
  const next = (): Promise<void> => Promise.resolve().then(readCount).then(setCounted);
  return (
    <TillForm key="count" title={title} submitLabel={text.next} onSubmit={next} onClose={onClose}>
      <p>{text.hint}</p>
      <ButtonRow
        label={text.way}
        isLabelHidden
        options={WAYS}
        value={way.value}
        textOf={(option) => text.ways[option]}
        onChange={(option) => (way.value = option)}
      />
      {way.value === 'notes' ? (
        <NoteFields typed={typedNotes} onInput={setTypedNotes} />
      ) : (
        <Field
          label={`${tillText().sheet.countedCash}, ${t().birr}`}
          isAmount
          hasFocus
          value={typedSum}
          onInput={setTypedSum}
        />
      )}
    </TillForm>
  );
}
