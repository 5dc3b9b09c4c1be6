import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { Page } from '../../ui/Page';
import { RESOURCES } from '../desk';
import { useCommonColumns, wrapped } from '../parts/columns';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { ACTIONS } from './audit-actions';
import { TEXT } from './text';

/** The rest, and the ids, are in the export. */
const SHOWN_DETAIL_LENGTH = 200;

type Entry = Located<AnswerOf<'auditLog'>[number]>;

function detailsOf({ details }: Entry): string {
  return Object.entries(details)
    .filter(([, value]) => value !== null && value !== '')
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');
}

function shortened(entry: Entry): string {
  const details = Object.entries(entry.details).filter(([name]) => !/^id$|Id$/.test(name));
  const text = detailsOf({ ...entry, details: Object.fromEntries(details) });
  return text.length > SHOWN_DETAIL_LENGTH ? `${text.slice(0, SHOWN_DETAIL_LENGTH)}…` : text;
}

export default function AuditLog(): ReactElement {
  const [text, words, common, column] = [
    useText(TEXT),
    useText(WORDS),
    useText(COMMON),
    useCommonColumns(),
  ];
  const actions: Record<string, string> = useText(ACTIONS);
  const [filter, controls] = useFilters({
    hasSearch: true,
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
          {
            label: common.date,
            type: 'instant',
            value: ({ createdAt }) => createdAt,
            sortBy: 'id',
          },
          column.prose(text.who, ({ actor }) => actor.username),
          { label: text.what, type: 'text', value: ({ action }) => actions[action] ?? action },
          column.account(({ subject }) => subject, text.account),
          column.deployment,
          {
            label: text.details,
            type: 'text',
            value: detailsOf,
            render: (entry) => wrapped(shortened(entry)),
          },
          { label: words.address, type: 'text', value: ({ ipAddress }) => ipAddress },
        ]}
      />
    </Page>
  );
}
