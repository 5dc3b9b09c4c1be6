import type { RequestOf } from '@bingo-hall/shared/contract';
import { Button, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { ChoiceInput } from '../ui/ChoiceInput';
import { LineInput } from '../ui/LineInput';
import { TitledDialog } from '../ui/TitledDialog';
import { useToasts } from '../ui/use-toasts';
import { CreditInput } from './CreditInput';
import { TEXT } from './text';

interface AskProps<Values> {
  readonly label: string;
  readonly title: string;
  readonly advice: string;
  readonly defaultValues?: Partial<Values>;
  readonly ask: (values: Values, idempotencyKey: string) => Promise<unknown>;
  readonly children: ReactNode;
}

function AskButton<Values extends FieldValues>(props: AskProps<Values>): ReactElement {
  const [text, toasts] = [useText(TEXT), useToasts()];
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  async function send(values: Values, idempotencyKey: string): Promise<void> {
    await props.ask(values, idempotencyKey);
    toasts.done(text.sent);
    close();
  }
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && (
        <TitledDialog title={props.title} maxWidth="xs" onClose={close}>
          <Typography gutterBottom>{props.advice}</Typography>
          <ActionForm
            defaultValues={props.defaultValues}
            submitLabel={text.send}
            onSubmit={send}
            onCancel={close}
          >
            {props.children}
          </ActionForm>
        </TitledDialog>
      )}
    </>
  );
}

export function AskForCreditButton(): ReactElement {
  const [text, request] = [useText(TEXT), useApiAction('requestCredit')];
  return (
    <AskButton<RequestOf<'requestCredit'>['body']>
      label={text.askForCredit}
      title={text.askForCredit}
      advice={text.creditAdvice}
      defaultValues={{ paymentMethod: 'telebirr' }}
      ask={(values, idempotencyKey) =>
        request({ body: { ...values, reference: values.reference ?? '' }, idempotencyKey })
      }
    >
      <CreditInput />
      <ChoiceInput source="paymentMethod" label={text.paymentMethod} choices={text.methods} />
      <LineInput source="reference" label={text.reference} />
    </AskButton>
  );
}

export function AskForVoidButton({
  game,
}: {
  readonly game: { gameId: string; gameNumber: number };
}): ReactElement {
  const [text, request] = [useText(TEXT), useApiAction('requestVoid')];
  return (
    <AskButton<{ reason: string }>
      label={text.askForVoid}
      title={text.voidTitle(game.gameNumber)}
      advice={text.voidAdvice}
      ask={(body, idempotencyKey) =>
        request({ params: { gameId: game.gameId }, body, idempotencyKey })
      }
    >
      <LineInput source="reason" label={text.reason} isRequired autoFocus />
    </AskButton>
  );
}
