import type { TillMovementOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { OwnersDialog } from '../auth';
import { useCalendarText } from '../calendar';
import { FormDialog } from '../forms';
import { birrText, useTranslate } from '../i18n';
import { canUse, useApi } from '../providers';
import { DialogButton, NamedRows, Section, type NamedRow } from '../ui';

function AnswerButton({
  collection,
  isReceived,
}: {
  collection: TillMovementOnWire;
  isReceived: boolean;
}): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const name = isReceived ? 'confirmCollection' : 'disputeCollection';
  const form = (
    <FormDialog
      name={name}
      args={{ amount: birrText(collection.amount, t), name: collection.by }}
      onSubmit={(_, key) =>
        api.answerCollection({ params: { id: collection.id }, body: { isReceived }, key })
      }
    />
  );
  return (
    <DialogButton
      size="small"
      variant={isReceived ? 'contained' : 'outlined'}
      label={`forms.${name}.submit`}
      dialog={<OwnersDialog>{form}</OwnersDialog>}
    />
  );
}

/** Cash that left the till for the owner, who says whether it arrived. */
export function Collections({
  collections,
}: {
  readonly collections: readonly TillMovementOnWire[];
}): ReactElement | null {
  const t = useTranslate();
  const { instant } = useCalendarText();
  if (collections.length === 0) return null;
  const rowOf = (collection: TillMovementOnWire): NamedRow => ({
    id: collection.id,
    name: birrText(collection.amount, t),
    note: [collection.by, instant(collection.createdAt), collection.note]
      .filter(Boolean)
      .join(' · '),
    buttons: canUse('answerCollection') && (
      <>
        <AnswerButton collection={collection} isReceived />
        <AnswerButton collection={collection} isReceived={false} />
      </>
    ),
  });
  return (
    <Section title={t(canUse('answerCollection') ? 'shifts.toConfirm' : 'shifts.awaitingOwner')}>
      <NamedRows rows={collections.map(rowOf)} />
    </Section>
  );
}
