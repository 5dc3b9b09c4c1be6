import type { ReactElement } from 'react';
import { AmountInput, amountOf, FormDialog, type Typed } from '../forms';
import { fullName, useTranslate } from '../i18n';
import { useApi, useApiQuery } from '../providers';
import { Fetched, TitledDialog, useDialog } from '../ui';
import type { ManagedHall } from './links';

export function CapDialog({ account }: { readonly account: ManagedHall }): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const show = useDialog();
  const aim = { deployment: account.deployment, params: { adminId: account._id } };
  const query = useApiQuery('reserveCap', aim);
  // A form keeps its first values, so it must not begin with a remembered cap.
  if (!query.data || !query.isFetchedAfterMount) {
    return (
      <TitledDialog title={t('forms.reserveCap.title')} maxWidth="xs" onClose={() => show()}>
        <Fetched query={{ ...query, data: undefined }}>{() => null}</Fetched>
      </TitledDialog>
    );
  }
  return (
    <FormDialog<{ cap: Typed }>
      name="reserveCap"
      subject={fullName(account, t)}
      defaultValues={{ cap: String(query.data.cap) }}
      onSubmit={({ cap }, key) => api.setReserveCap({ ...aim, body: { cap: amountOf(cap) }, key })}
    >
      <AmountInput
        source="cap"
        label="reserves.cap"
        helperText="reserves.capHint"
        isRequired
        autoFocus
      />
    </FormDialog>
  );
}
