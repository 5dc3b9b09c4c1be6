import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { ListTable, type Column } from '../lists';
import { Page, recordLink } from '../ui';
import { AskForCreditButton } from './AskForCreditButton';
import { requestStatus, type HallRequest } from './request-text';

const COLOURS = { open: 'warning', granted: 'success', refused: 'error' } as const;

const COLUMNS: Column<HallRequest>[] = [
  { label: 'common.date', type: 'instant', value: 'createdAt' },
  {
    label: 'requests.what',
    value: ({ game }, t) =>
      game ? t('requests.voidOf', { game: game.gameNumber }) : t('requests.kinds.credit'),
    link: ({ game, deployment }) => recordLink('games', deployment, game?.gameId),
  },
  { label: 'requests.amount', type: 'money', value: 'amount', isSummed: true },
  {
    label: 'requests.details',
    value: ({ paymentMethod, reference, reason }, t) =>
      paymentMethod ? `${t(`requests.methods.${paymentMethod}`)} ${reference}`.trim() : reason,
  },
  {
    label: 'common.status',
    value: requestStatus,
    render: (request, t) => (
      <Chip
        size="small"
        variant="outlined"
        color={request.isReversed ? 'error' : COLOURS[request.status]}
        label={requestStatus(request, t)}
      />
    ),
  },
  { label: 'requests.answer', value: ({ answer }) => answer || null },
  { label: 'requests.answeredBy', value: 'answeredBy' },
  { label: 'shifts.cashier', value: ({ cashier }) => cashier?.name, isOptional: true },
];

export default function HallRequestList(): ReactElement {
  return (
    <Page actions={<AskForCreditButton />}>
      <InfiniteList disableSyncWithLocation>
        <ListTable name="hallRequests" columns={COLUMNS} />
      </InfiniteList>
    </Page>
  );
}
