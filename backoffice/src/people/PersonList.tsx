import type { PersonOnWire } from '@bingo-hall/shared/contract';
import { PATHS } from '@bingo-hall/shared/sites';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { RadioButtonGroupInput, useGetList } from 'react-admin';
import { PUBLIC_URL, type Located } from '../api';
import { FormDialog, LineInput, NewSecretInput, radioChoices, SaveDialog } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { useApi } from '../providers';
import { Fetched, NamedRows, NewButton, RowButton, Section, type NamedRow } from '../ui';

type Person = Located<PersonOnWire>;

function PersonForm(): ReactElement {
  const { people } = useCatalogue();
  return (
    <SaveDialog resource="people" defaultValues={{ role: 'owner' }}>
      <LineInput source="username" label="signIn.username" maxLength={64} isRequired autoFocus />
      <NewSecretInput
        source="password"
        label="signIn.password"
        helperText="people.passwordHint"
        isRequired
      />
      <RadioButtonGroupInput
        source="role"
        label="people.role"
        choices={radioChoices(people.roleChoices)}
        row={false}
      />
    </SaveDialog>
  );
}

function RemoveDialog({ person }: { readonly person: Person }): ReactElement {
  const api = useApi();
  return (
    <FormDialog
      name="people-delete"
      args={{ name: person.username }}
      onSubmit={(_, key) => api.removePerson({ params: { id: person._id }, key })}
    />
  );
}

export function PersonList(): ReactElement {
  const t = useTranslate();
  const query = useGetList<Person>('people');
  const rowOf = (person: Person): NamedRow => ({
    id: person.id,
    name: person.username,
    note: t(`oversight.roles.${person.role}`),
    buttons: (
      <RowButton
        icon={Delete}
        label="people.remove"
        rowName={person.username}
        dialog={<RemoveDialog person={person} />}
      />
    ),
  });
  return (
    <Section title={t('people.title')}>
      <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
        {t('people.intro', { address: PUBLIC_URL + PATHS.backoffice.owner })}
      </Typography>
      <Fetched query={query}>{(people) => <NamedRows rows={people.map(rowOf)} />}</Fetched>
      <NewButton label="people.add" dialog={<PersonForm />} />
    </Section>
  );
}
