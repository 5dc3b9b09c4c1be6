import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { useApiQuery, useReserves } from '../providers';
import { Fetched, Figures, Note, Page, pageLink } from '../ui';
import { Reserves } from './Reserves';

export default function ReservePage(): ReactElement {
  const t = useTranslate();
  const reserves = useReserves();
  // An outage's commission tells the takings. Where they are hidden, this request brings up the gate first.
  const stats = useApiQuery('stats', {});
  return (
    <Page>
      <Note>{t('reserves.about')}</Note>
      <Fetched query={stats}>
        {({ wallet, reserve }) => (
          <>
            <Figures
              figures={[
                { label: 'games.wallet', value: wallet, link: pageLink('wallet') },
                { label: 'reserves.reserve', value: reserve },
              ]}
            />
            <Fetched query={reserves}>{(all) => <Reserves reserves={all} />}</Fetched>
          </>
        )}
      </Fetched>
    </Page>
  );
}
