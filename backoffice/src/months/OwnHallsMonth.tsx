import type { ReactElement } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { PORTAL, useSession } from '../api';
import { fullName, useTranslate } from '../i18n';
import { useOwnStatements } from '../providers';
import { LinkButton, Note, Page } from '../ui';
import { useMonth } from './MonthPicker';
import { shownForHalls } from './shown-for-halls';
import { StatementPage } from './StatementPage';

/** All the halls of an owner or an accountant, on both deployments. */
export default function OwnHallsMonth(): ReactElement {
  const t = useTranslate();
  const { username } = useSession();
  const [month] = useMonth();
  const query = useOwnStatements(month);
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
