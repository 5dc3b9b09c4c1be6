import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { amountOf, FormDialog, LineInput, ProofInput, type Typed } from '../forms';
import { birrText, fullName, useTranslate, type Translate } from '../i18n';
import { useApi } from '../providers';
import { OwnFunds, PriceInput, useCanAfford } from '../transactions/credit-inputs';
import { DialogButton, Facts, recordLink, Rows, TextLink } from '../ui';
import type { HallRequest } from './request-text';

interface RequestProps {
  readonly request: HallRequest;
}

/** A void could be a free second draw, so whoever decides sees how this one came out. */
function RequestFacts({ request }: RequestProps): ReactElement {
  const t = useTranslate();
  const { game, paymentMethod } = request;
  const draw = game?.draw;
  const record = game && [
    t('requests.game', { number: game.gameNumber }),
    t(`words.kinds.${game.gameType}`),
    t(`words.statuses.${game.status}`),
  ];
  const firstWin = draw && t('requests.wins', { card: draw.winningCard, call: draw.winningCalls });
  return (
    <Rows sx={{ gap: 1, mb: 1.5 }}>
      <Facts
        facts={{
          [game ? 'requests.returns' : 'requests.amount']: <b>{birrText(request.amount, t)}</b>,
          'requests.paymentMethod': paymentMethod && t(`requests.methods.${paymentMethod}`),
          'requests.reference': request.reference,
          'requests.reason': request.reason,
          'requests.record': record && (
            <TextLink to={recordLink('games', request.deployment, game.gameId)}>
              {record.join(' · ')}
            </TextLink>
          ),
          'requests.calls': draw && String(draw.calls),
          'requests.firstWin': draw?.houseWin
            ? `${firstWin ?? ''}. ${t('requests.houseWins')}`
            : firstWin,
          'requests.winners': draw?.winnerCards.join(', '),
          'requests.prize': draw && birrText(draw.payoutToWinner, t),
        }}
      />
      {draw && draw.calls >= draw.winningCalls && (
        <Alert severity="warning">{t('requests.wasDecided')}</Alert>
      )}
    </Rows>
  );
}

function titleOf({ kind, admin, deployment }: HallRequest, t: Translate): string {
  return `${t(`requests.kinds.${kind}`)}: ${fullName({ ...admin, deployment }, t)}`;
}

function GrantDialog({ request }: RequestProps): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const navigate = useNavigate();
  const { _id: id, deployment, amount } = request;
  const canAfford = useCanAfford(deployment);
  async function submit(
    values: { password: string; pricePaid: Typed; answer: Typed },
    key: string,
  ): Promise<void> {
    const body = { ...values, pricePaid: amountOf(values.pricePaid), answer: values.answer ?? '' };
    const { transactionId } = await api.grantRequest({ deployment, params: { id }, body, key });
    if (transactionId) await navigate(recordLink('transactions', deployment, transactionId));
  }
  return (
    <FormDialog
      name="grant"
      subject={titleOf(request, t)}
      maxWidth="sm"
      isReady={() => canAfford(amount)}
      onSubmit={submit}
    >
      <RequestFacts request={request} />
      <OwnFunds deployment={deployment} amount={amount} />
      {request.kind === 'credit' && <PriceInput />}
      <LineInput source="answer" label="requests.answerToHall" />
      <ProofInput />
    </FormDialog>
  );
}

function RefuseDialog({ request }: RequestProps): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const { _id: id, deployment } = request;
  return (
    <FormDialog<{ answer: string }>
      name="refuse"
      subject={titleOf(request, t)}
      maxWidth="sm"
      onSubmit={(body, key) => api.refuseRequest({ deployment, params: { id }, body, key })}
    >
      <RequestFacts request={request} />
      <LineInput source="answer" label="requests.answerToHall" isRequired autoFocus />
    </FormDialog>
  );
}

export function AnswerButtons({ request }: RequestProps): ReactElement {
  return (
    <>
      <DialogButton
        size="small"
        label="requests.grant"
        dialog={<GrantDialog request={request} />}
      />
      <DialogButton
        size="small"
        variant="text"
        color="error"
        label="requests.refuse"
        dialog={<RefuseDialog request={request} />}
      />
    </>
  );
}
