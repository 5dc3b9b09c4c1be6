import type { TransactionOnWire } from '@bingo-hall/shared/contract';
import { Alert, Box, Button, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink, useNavigate } from 'react-router-dom';
import { InstantText } from '../../calendar/DayText';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { useApiAction } from '../../providers/use-api';
import { Fetched } from '../../ui/Fetched';
import { moneyText } from '../../ui/format';
import { LineInput } from '../../ui/LineInput';
import { Page } from '../../ui/Page';
import { Facts, PrintButton, Section } from '../../ui/Sheet';
import { useShownRecord } from '../../ui/use-shown-record';
import { DESK, IS_SUPER, linkTo, RESOURCES } from '../desk';
import { FormDialog, useDialog } from '../parts/dialogs';
import { ProofInput } from '../parts/inputs';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

export type Transaction = Located<TransactionOnWire>;

interface TransactionProps {
  readonly transaction: Transaction;
}

function ReverseDialog({ transaction }: TransactionProps): ReactElement {
  const [text, reverse, navigate] = [
    useText(TEXT),
    useApiAction('reverseTransaction'),
    useNavigate(),
  ];
  const { _id: id, deployment, amount, toAdmin } = transaction;
  async function submit(
    body: { note: string; password: string },
    idempotencyKey: string,
  ): Promise<void> {
    const reversal = await reverse({ deployment, params: { id }, body, idempotencyKey });
    await navigate(linkTo('transactions', transaction, reversal._id));
  }
  return (
    <FormDialog title={text.kinds.reversal} submitLabel={text.reverse} onSubmit={submit}>
      <Typography gutterBottom>{text.reverseAbout(moneyText(amount), toAdmin.username)}</Typography>
      <LineInput source="note" label={text.reason} isRequired autoFocus />
      <ProofInput />
    </FormDialog>
  );
}

function ReceiptPage({ transaction }: TransactionProps): ReactElement {
  const [text, words, common, show] = [useText(TEXT), useText(WORDS), useText(COMMON), useDialog()];
  const { kind, pricePaid, reverses, isReversed } = transaction;
  const birr = (amount: number): string => `${moneyText(amount)} ${common.birr}`;
  const actions = (
    <>
      <Button component={RouterLink} to={DESK.root}>
        {text.toHalls}
      </Button>
      {IS_SUPER && kind !== 'reversal' && !isReversed && (
        <Button color="error" onClick={() => show(<ReverseDialog transaction={transaction} />)}>
          {text.reverse}
        </Button>
      )}
      <PrintButton />
    </>
  );

  return (
    <Box sx={{ maxWidth: 640 }}>
      <Page title={text.receipt} actions={actions}>
        {isReversed && <Alert severity="warning">{text.reversed}</Alert>}
        <Section title={text.kinds[kind]}>
          <Facts
            facts={[
              [common.date, <InstantText instant={transaction.date} />],
              [text.from, kind !== 'issue' && transaction.fromAdmin.username],
              [text.to, transaction.toAdmin.username],
              [words.deployment, common.deployment(transaction.deployment)],
              [words.amount, <b>{birr(transaction.amount)}</b>],
              [words.pricePaid, pricePaid !== null && birr(pricePaid)],
              [text.balanceAfter, birr(transaction.wallet)],
              [text.note, transaction.note],
              [text.receiptNumber, transaction._id],
              [
                text.reverses,
                reverses && (
                  <Link component={RouterLink} to={linkTo('transactions', transaction, reverses)}>
                    {reverses}
                  </Link>
                ),
              ],
            ]}
          />
          <Box sx={{ display: 'none', displayPrint: 'block', mt: 6, maxWidth: 240, borderTop: 1 }}>
            {text.signature}
          </Box>
        </Section>
      </Page>
    </Box>
  );
}

export default function Receipt(): ReactElement {
  return (
    <Fetched query={useShownRecord<Transaction>(RESOURCES.transactions)}>
      {(transaction) => <ReceiptPage transaction={transaction} />}
    </Fetched>
  );
}
