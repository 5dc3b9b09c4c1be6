import type { JSX } from 'preact';
import { errorText, refusalText, t } from '../../i18n/text';
import { deliverAll, deliveryError } from '../../outbox/delivery';
import { outbox, replaceEntry, type ListedEntry } from '../../outbox/outbox';
import { Dialog } from '../../ui/Dialog';

function entryText(entry: ListedEntry): string {
  const text = t().outbox;
  const what = entry.type === 'claim' ? text.claim(entry.card) : text[entry.type];
  const { number } = entry.game;
  return number === undefined ? what : `${t().gameNumber(number)}: ${what}`;
}

function Row({ entry }: { entry: ListedEntry }): JSX.Element {
  const { key, refused } = entry;
  if (!refused) return <li>{entryText(entry)}</li>;
  const { message, refusal } = refused;
  const retry = (): Promise<void> =>
    replaceEntry(key, { ...entry, refused: undefined }).then(deliverAll);
  return (
    <li class="row">
      <p>
        {entryText(entry)}
        <br />
        <span class="problem">{refusal ? refusalText(refusal, message) : message}</span>
      </p>
      <button type="button" onClick={() => void retry()}>
        {t().retry}
      </button>
      <button type="button" onClick={() => void replaceEntry(key, undefined)}>
        {t().outbox.discard}
      </button>
    </li>
  );
}

export function OutboxDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t().outbox.title} onClose={onClose}>
      {outbox.value.length === 0 && <p>{t().outbox.empty}</p>}
      <ol class="outbox-entries">
        {outbox.value.map((entry) => (
          <Row key={entry.key} entry={entry} />
        ))}
      </ol>
      {deliveryError.value !== undefined && <p class="label">{errorText(deliveryError.value)}</p>}
    </Dialog>
  );
}
