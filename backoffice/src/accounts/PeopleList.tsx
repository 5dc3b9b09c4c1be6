import type { AnswerOf } from '@bingo-hall/shared/contract';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import type { Located } from '../api';
import {
  actionsColumn,
  DEPLOYMENT_COLUMN,
  Filters,
  ListTable,
  SearchFilter,
  type Column,
} from '../lists';
import { Page, RowButton } from '../ui';
import { PasswordDialog } from './account-dialogs';

const COLUMNS: Column<Located<AnswerOf<'allPeople'>[number]>>[] = [
  { label: 'signIn.username', value: 'username' },
  { label: 'people.role', value: ({ role }, t) => t(`oversight.roles.${role}`) },
  {
    label: 'menu.network.halls',
    value: ({ halls }) => halls.map(({ username }) => username).join(', '),
  },
  DEPLOYMENT_COLUMN,
  { label: 'people.lastSignIn', type: 'instant', value: 'lastLoginTime' },
  actionsColumn((person) => (
    <RowButton
      icon={KeyIcon}
      label="forms.resetPassword.title"
      rowName={person.username}
      dialog={<PasswordDialog account={person} />}
    />
  )),
];

/** Halls add and remove their own owners and accountants. The super-admin only resets a password. */
export default function PeopleList(): ReactElement {
  return (
    <Page>
      <InfiniteList>
        <Filters>
          <SearchFilter label="signIn.username" />
        </Filters>
        <ListTable name="people" columns={COLUMNS} />
      </InfiniteList>
    </Page>
  );
}
