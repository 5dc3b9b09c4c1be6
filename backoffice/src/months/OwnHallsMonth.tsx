import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { PORTAL, useSession } from '../api';
import { fullName, useTranslate } from '../i18n';
import { useApi } from '../providers';
import { LinkButton, Note, Page } from '../ui';
import { useMonth } from './MonthPicker';
import { shownForHalls } from './shown-for-halls';
import { StatementPage } from './StatementPage';

/** All the halls of an owner or an accountant, on both deployments. */
export default function OwnHallsMonth(): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const { username } = useSession();
  const [month] = useMonth();
  const { startDate, endDate } = month;
  const query = useQuery({
    queryKey: ['ownStatements', startDate, endDate],
    async queryFn() {
      const { answers, missing } = await api.askEach('ownHalls', {});
      const asked = answers.flatMap(({ deployment, answer: halls }) =>
        halls.map(async ({ id: adminId, username: hallName }) => ({
          ...{ deployment, adminId, username: hallName },
          answer: await api.hallStatement({ deployment, query: { startDate, endDate, adminId } }),
        })),
      );
      return { halls: await Promise.all(asked), missing };
    },
  });
  const { halls, missing = [] } = query.data ?? {};
  const back = <LinkButton label="ownHalls.title" to={PORTAL.root} />;
  if (halls?.length === 0) {
    return (
      <Page title={t('menu.hall.month')} actions={back}>
        <Note>{t('ownHalls.none')}</Note>
      </Page>
    );
  }
  const sources = halls?.map(({ username: hallName, ...hall }) => {
    const isShared = halls.filter((each) => each.username === hallName).length > 1;
    return { ...hall, name: isShared ? fullName({ ...hall, username: hallName }, t) : hallName };
  });
  const name = t('statement.hallsOf', { name: username });
  const data = sources && { name, missing, ...shownForHalls(sources, month, t) };
  // A table needs a resource around it, and this page is none.
  return (
    <ResourceContextProvider value="month">
      <StatementPage query={{ ...query, data }} back={back} />
    </ResourceContextProvider>
  );
}
