import type { AttentionOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import { locate, type Located } from '../api';
import { QuickButton } from '../forms';
import type { Translate } from '../i18n';
import { accountColumn, actionsColumn, DEPLOYMENT_COLUMN, IN_ORDER, ListTable } from '../lists';
import type { Column } from '../lists';
import { useApi } from '../providers';
import { AnswerButtons } from '../requests/AnswerButtons';
import { requestLine } from '../requests/request-text';
import { reserveTabLink } from '../reserves/links';
import { TopUpButton } from '../transactions/TopUpDialog';
import { LinkButton, Page, recordLink } from '../ui';

type AttentionItem = Located<AttentionOnWire>;

const ABOUT_A_RESERVE: readonly AttentionItem['kind'][] = [
  'reserveShort',
  'reserveOverrun',
  'refusedDelivery',
];

function Remedy({ item }: { readonly item: AttentionItem }): ReactElement {
  const api = useApi();
  const { _id: id, deployment, request } = item;
  if (request) return <AnswerButtons request={locate(deployment, request)} />;
  if (item.kind === 'lowCredit') return <TopUpButton account={locate(deployment, item.admin)} />;
  return (
    <>
      <QuickButton
        label="requests.dismiss"
        failureText="requests.dismissFailed"
        write={() => api.dismissAlert({ deployment, params: { id } })}
      />
      <LinkButton label="requests.record" to={recordLink('games', deployment, item.gameId)} />
      {ABOUT_A_RESERVE.includes(item.kind) && (
        <LinkButton label="reserves.reserve" to={reserveTabLink(locate(deployment, item.admin))} />
      )}
    </>
  );
}

function detailsOf({ request, daysLeft, gameNumber }: AttentionItem, t: Translate): string | null {
  if (request) return requestLine(request, t);
  if (daysLeft === undefined) return gameNumber ? t('requests.game', { number: gameNumber }) : null;
  return t(daysLeft < 1 ? 'requests.lastsUnderADay' : 'requests.lasts', {
    days: daysLeft.toFixed(1),
  });
}

const COLUMNS: Column<AttentionItem>[] = [
  accountColumn(({ admin }) => admin),
  DEPLOYMENT_COLUMN,
  { label: 'network.kind', value: ({ kind }, t) => t(`requests.attention.${kind}`) },
  { label: 'requests.amount', type: 'money', value: (item) => item.request?.amount ?? item.wallet },
  { label: 'requests.details', value: detailsOf },
  {
    label: 'common.date',
    type: 'instant',
    value: (item) => (item.kind === 'lowCredit' ? null : item.createdAt),
  },
  actionsColumn((item) => <Remedy item={item} />),
];

export default function AttentionList(): ReactElement {
  return (
    <Page>
      <List sort={IN_ORDER}>
        <ListTable name="attention" columns={COLUMNS} />
      </List>
    </Page>
  );
}
