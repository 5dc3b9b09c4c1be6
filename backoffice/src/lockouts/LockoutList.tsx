import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import type { Located } from '../api';
import { QuickButton } from '../forms';
import { useTranslate } from '../i18n';
import { actionsColumn, DEPLOYMENT_COLUMN, ListTable, type Column } from '../lists';
import { useApi } from '../providers';
import { Page } from '../ui';

export default function LockoutList(): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const columns: Column<Located<AnswerOf<'lockouts'>[number]>>[] = [
    { label: 'signIn.username', value: ({ username }) => username ?? t('oversight.everyName') },
    { label: 'network.address', value: 'ipAddress' },
    DEPLOYMENT_COLUMN,
    { label: 'oversight.until', type: 'instant', value: 'until' },
    actionsColumn(({ deployment, _id: id }) => (
      <QuickButton
        label="oversight.lift"
        failureText="oversight.liftFailed"
        write={() => api.liftLockout({ deployment, params: { id } })}
      />
    )),
  ];
  return (
    <Page>
      <List>
        <ListTable name="lockouts" columns={columns} />
      </List>
    </Page>
  );
}
