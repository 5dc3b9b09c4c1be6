import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { Page } from '../../ui/Page';
import { RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { ACTIONS } from './audit-actions';
import { TEXT } from './text';
import { useAuditDetails } from './use-audit-details';

type Entry = Located<AnswerOf<'auditLog'>[number]>;

export default function AuditLog(): ReactElement {
  const [text, words, column] = [useText(TEXT), useText(WORDS), useCommonColumns()];
  const wordsFor = useAuditDetails();
  const actions: Record<string, string> = useText(ACTIONS);
  const places = new Map(Object.entries(text.places));
  const [filter, controls] = useFilters({
    searches: { actor: text.searchWho, q: text.searchAccount },
    hasRange: true,
    selects: { action: { label: text.what, choices: actions } },
  });
  return (
    <Page title={words.menu.audit}>
      {controls}
      <MergedReport<Entry>
        resource={RESOURCES.audit}
        label={words.menu.audit}
        filter={filter}
        columns={[
          column.date(({ createdAt }) => createdAt),
          column.prose(text.who, ({ actor }) => actor.username),
          { label: text.what, type: 'text', value: ({ action }) => actions[action] ?? action },
          column.account(({ subject }) => subject, text.account),
          column.deployment,
          column.prose(text.details, ({ details }) => wordsFor(details)),
          {
            label: words.address,
            type: 'text',
            value: ({ ipAddress }) => places.get(ipAddress) ?? ipAddress,
          },
          {
            label: text.asStored,
            type: 'text',
            value: ({ details }) => JSON.stringify(details),
            only: 'export',
          },
        ]}
      />
    </Page>
  );
}
