import type { ReactElement } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { useStatusText } from '../../requests/use-status-text';
import { Page } from '../../ui/Page';
import { linkTo, RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { AnswerButtons } from './AnswerButtons';
import { useRequestLine, type HallRequest } from './RequestFacts';
import { TEXT } from './text';

function linkOf(request: HallRequest): string {
  if (request.game) return linkTo('games', request, request.game.gameId);
  return request.transactionId ? linkTo('transactions', request, request.transactionId) : '';
}

export default function RequestList(): ReactElement {
  const [text, words, common] = [useText(TEXT), useText(WORDS), useText(COMMON)];
  const [column, lineOf, statusOf] = [useCommonColumns(), useRequestLine(), useStatusText()];
  const [filter, controls] = useFilters({
    hasSearch: true,
    hasRange: true,
    selects: {
      status: { label: common.status, choices: text.statuses },
      kind: { label: words.kind, choices: text.kinds },
    },
  });
  return (
    <Page title={words.menu.requests}>
      {controls}
      <MergedReport<HallRequest>
        resource={RESOURCES.requests}
        label={words.menu.requests}
        filter={filter}
        columns={[
          column.date(({ createdAt }) => createdAt),
          column.account(({ admin }) => admin),
          column.deployment,
          { label: words.kind, type: 'text', value: ({ kind }) => text.kinds[kind] },
          { label: words.amount, type: 'money', value: ({ amount }) => amount },
          { ...column.prose<HallRequest>(text.details, lineOf), link: linkOf },
          column.prose(common.status, (request) =>
            [statusOf(request), request.answer].filter(Boolean).join(': '),
          ),
          {
            label: text.answeredBy,
            type: 'text',
            value: ({ answeredBy }) => answeredBy,
            only: 'export',
          },
          column.actions(
            (request) => request.status === 'open' && <AnswerButtons request={request} />,
          ),
        ]}
      />
    </Page>
  );
}
