import type { AuditAction } from '@bingo-hall/shared/audit';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import type { Located } from '../api';
import type { Choices } from '../forms';
import { useCatalogue } from '../i18n';
import {
  accountColumn,
  ChoiceFilter,
  dateColumn,
  DEPLOYMENT_COLUMN,
  Filters,
  ListTable,
  SearchFilter,
  type Column,
} from '../lists';
import { Page } from '../ui';
import { useAuditDetails } from './use-audit-details';

type AuditEntry = Located<AnswerOf<'auditLog'>[number]>;

export default function AuditList(): ReactElement {
  const { auditActions, oversight } = useCatalogue();
  const actions: Choices = auditActions satisfies Record<AuditAction, string>;
  const places = new Map(Object.entries(oversight.places));
  const wordsFor = useAuditDetails();
  const columns: Column<AuditEntry>[] = [
    dateColumn('createdAt'),
    { label: 'oversight.who', value: ({ actor }) => actor.username },
    { label: 'oversight.what', value: ({ action }) => actions[action] ?? action },
    accountColumn(({ subject }) => subject, 'oversight.account'),
    DEPLOYMENT_COLUMN,
    { label: 'oversight.details', value: ({ details }) => wordsFor(details) },
    { label: 'network.address', value: ({ ipAddress }) => places.get(ipAddress) ?? ipAddress },
    {
      label: 'oversight.asStored',
      value: ({ details }) => JSON.stringify(details),
      only: 'export',
    },
  ];
  return (
    <Page>
      <List>
        <Filters hasRange isApart>
          <SearchFilter source="actor" label={oversight.searchWho} />
          <SearchFilter label={oversight.searchAccount} />
          <ChoiceFilter source="action" label={oversight.what} choices={actions} />
        </Filters>
        <ListTable name="auditLog" columns={columns} />
      </List>
    </Page>
  );
}
