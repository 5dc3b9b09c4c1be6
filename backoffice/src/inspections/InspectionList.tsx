import type { AnswerOf } from '@bingo-hall/shared/contract';
import { FORGED_CLAIM } from '@bingo-hall/shared/network';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import type { Located } from '../api';
import { dateColumn, DEPLOYMENT_COLUMN, Filters, ListTable, SearchFilter } from '../lists';
import type { Column } from '../lists';
import { Page } from '../ui';

const COLUMNS: Column<Located<AnswerOf<'inspectAttempts'>[number]>>[] = [
  dateColumn('timestamp'),
  { label: 'network.hall', value: 'adminUsername' },
  DEPLOYMENT_COLUMN,
  {
    label: 'oversight.method',
    value: ({ detectionMethod: method }, t) =>
      method === FORGED_CLAIM ? t('oversight.forgedClaim') : method,
  },
  { label: 'network.address', value: 'ipAddress' },
  { label: 'oversight.browser', value: 'userAgent' },
];

export default function InspectionList(): ReactElement {
  return (
    <Page>
      <List>
        <Filters hasRange isApart>
          <SearchFilter />
        </Filters>
        <ListTable name="inspections" columns={COLUMNS} />
      </List>
    </Page>
  );
}
