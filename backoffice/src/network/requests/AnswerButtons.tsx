import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { amountOf } from '../../ui/AmountInput';
import { LineInput } from '../../ui/LineInput';
import { linkTo } from '../desk';
import { useFullName } from '../halls/account';
import { OwnFunds, PriceInput, useCanAfford } from '../money/inputs';
import { FormDialog, useDialog } from '../parts/dialogs';
import { ProofInput, type Typed } from '../parts/inputs';
import { RequestFacts, type RequestProps } from './RequestFacts';
import { TEXT } from './text';

function useTitle({ request: { kind, admin, deployment } }: RequestProps): string {
  return `${useText(TEXT).kinds[kind]}: ${useFullName()({ ...admin, deployment })}`;
}

function GrantDialog({ request }: RequestProps): ReactElement {
  const { _id: id, deployment, amount } = request;
  const [text, grant, navigate] = [useText(TEXT), useApiAction('grantRequest'), useNavigate()];
  const canAfford = useCanAfford(deployment);

  async function submit(
    values: {
      password: string;
      pricePaid: Typed;
      answer: Typed;
    },
    idempotencyKey: string,
  ): Promise<void> {
    const body = { ...values, pricePaid: amountOf(values.pricePaid), answer: values.answer ?? '' };
    const { transactionId } = await grant({ deployment, params: { id }, body, idempotencyKey });
    if (transactionId) await navigate(linkTo('transactions', request, transactionId));
  }
  return (
    <FormDialog
      title={useTitle({ request })}
      maxWidth="sm"
      submitLabel={text.grant}
      doneText={text.statuses.granted}
      isReady={() => canAfford(amount)}
      onSubmit={submit}
    >
      <RequestFacts request={request} />
      <OwnFunds deployment={deployment} amount={amount} />
      {request.kind === 'credit' && <PriceInput />}
      <LineInput source="answer" label={text.answerToHall} />
      <ProofInput />
    </FormDialog>
  );
}

function RefuseDialog({ request }: RequestProps): ReactElement {
  const [text, refuse] = [useText(TEXT), useApiAction('refuseRequest')];
  return (
    <FormDialog<{ answer: string }>
      title={useTitle({ request })}
      maxWidth="sm"
      submitLabel={text.refuse}
      doneText={text.statuses.refused}
      onSubmit={async (body, idempotencyKey) => {
        await refuse({
          deployment: request.deployment,
          params: { id: request._id },
          body,
          idempotencyKey,
        });
      }}
    >
      <RequestFacts request={request} />
      <LineInput source="answer" label={text.answerToHall} isRequired autoFocus />
    </FormDialog>
  );
}

export function AnswerButtons({ request }: RequestProps): ReactElement {
  const [text, show] = [useText(TEXT), useDialog()];
  return (
    <>
      <Button
        size="small"
        variant="outlined"
        onClick={() => show(<GrantDialog request={request} />)}
      >
        {text.grant}
      </Button>{' '}
      <Button size="small" color="error" onClick={() => show(<RefuseDialog request={request} />)}>
        {text.refuse}
      </Button>
    </>
  );
}
