import type { RequestOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { ChoiceInput, FormDialog, LineInput } from '../forms';
import { useCatalogue } from '../i18n';
import { canUse, useApi } from '../providers';
import { CreditInput } from '../transactions/credit-inputs';
import { DialogButton } from '../ui';

function CreditDialog(): ReactElement {
  const api = useApi();
  const submit = (values: RequestOf<'requestCredit'>['body'], key: string): Promise<unknown> =>
    api.requestCredit({ body: { ...values, reference: values.reference ?? '' }, key });
  return (
    <FormDialog name="askForCredit" defaultValues={{ paymentMethod: 'telebirr' }} onSubmit={submit}>
      <CreditInput />
      <ChoiceInput
        source="paymentMethod"
        label="requests.paymentMethod"
        choices={useCatalogue().requests.methods}
      />
      <LineInput source="reference" label="requests.reference" />
    </FormDialog>
  );
}

export function AskForCreditButton(): ReactElement | null {
  if (!canUse('requestCredit')) return null;
  return <DialogButton label="requests.askForCredit" dialog={<CreditDialog />} />;
}
