import type { ReactElement } from 'react';
import { List } from 'react-admin';
import { useCatalogue } from '../i18n';
import {
  accountColumn,
  actionsColumn,
  ChoiceFilter,
  dateColumn,
  DEPLOYMENT_COLUMN,
  Filters,
  ListTable,
  SearchFilter,
  type Column,
} from '../lists';
import { Page, recordLink } from '../ui';
import { AnswerButtons } from './AnswerButtons';
import { requestLine, requestStatus, type HallRequest } from './request-text';

function link({ deployment, game, transactionId }: HallRequest): string {
  return game
    ? recordLink('games', deployment, game.gameId)
    : recordLink('transactions', deployment, transactionId);
}

const COLUMNS: Column<HallRequest>[] = [
  dateColumn('createdAt'),
  accountColumn(({ admin }) => admin),
  DEPLOYMENT_COLUMN,
  { label: 'network.kind', value: ({ kind }, t) => t(`requests.kinds.${kind}`) },
  { label: 'requests.amount', type: 'money', value: 'amount', isSummed: true },
  { label: 'requests.details', value: requestLine, link },
  {
    label: 'common.status',
    value: (request, t) => [requestStatus(request, t), request.answer].filter(Boolean).join(': '),
  },
  { label: 'requests.answeredBy', value: 'answeredBy', only: 'export' },
  actionsColumn((request) => request.status === 'open' && <AnswerButtons request={request} />),
];

export default function RequestList(): ReactElement {
  const { statuses, kinds } = useCatalogue().requests;
  return (
    <Page>
      <List>
        <Filters hasRange isApart>
          <SearchFilter />
          <ChoiceFilter source="status" label="common.status" choices={statuses} />
          <ChoiceFilter source="kind" label="network.kind" choices={kinds} />
        </Filters>
        <ListTable name="requests" columns={COLUMNS} />
      </List>
    </Page>
  );
}
