import { birr, fromBirr, sum } from '@bingo-hall/shared/money';
import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import {
  accountDeployments,
  changeSession,
  isKeptOnDevice,
  keepOnDevice,
  PORTAL,
  useSession,
} from '../api';
import { TickBox } from '../forms';
import { deploymentName, useTranslate } from '../i18n';
import type { ListMeta } from '../providers';
import { Fetched, Figures, LinkButton, Note, Page, PartialNotice, Tiles } from '../ui';
import { HallCard } from './HallCard';
import type { OwnHall } from './own-hall';

const REFRESH_MS = 60_000;
const BY_NAME = {
  pagination: { page: 1, perPage: 1000 },
  sort: { field: 'username', order: 'ASC' },
} as const;

function Totals({ halls }: { readonly halls: readonly OwnHall[] }): ReactElement {
  const total = (name: 'stakes' | 'netProfit'): number =>
    birr(sum(halls.map((hall) => fromBirr(hall[name]))));
  return (
    <Figures
      figures={[
        { label: 'ownHalls.allStakes', value: total('stakes') },
        { label: 'ownHalls.allProfit', value: total('netProfit') },
      ]}
    />
  );
}

/** A hall on the other deployment may have added this person since they signed in. */
function LookElsewhere(): ReactElement | null {
  const t = useTranslate();
  const other = DEPLOYMENTS.find((each) => !accountDeployments().includes(each));
  if (!other) return null;
  return (
    <Button
      sx={{ alignSelf: 'start' }}
      onClick={() => changeSession({ roles: { [other]: '' }, prompt: 'wanted' })}
    >
      {t('ownHalls.lookOn', { deployment: deploymentName(other, t) })}
    </Button>
  );
}

/** The first screen of an owner or an accountant: all their halls, on both deployments. */
export default function OwnHalls(): ReactElement {
  const t = useTranslate();
  useSession();
  const query = useGetList<OwnHall>('own-halls', BY_NAME, { refetchInterval: REFRESH_MS });
  const { missing = [] } = (query.meta ?? {}) as Partial<ListMeta>;
  return (
    <Page
      title={t('ownHalls.title')}
      actions={<LinkButton label="menu.hall.month" to={`${PORTAL.root}/month`} />}
    >
      <Fetched query={query}>
        {(halls) => (
          <>
            <PartialNotice missing={missing} />
            {halls.length > 1 && missing.length === 0 && <Totals halls={halls} />}
            {halls.length === 0 && <Note>{t('ownHalls.none')}</Note>}
            <Tiles tileWidth="20rem" sx={{ alignItems: 'start' }}>
              {halls.map((hall) => (
                <HallCard key={hall.id} hall={hall} />
              ))}
            </Tiles>
          </>
        )}
      </Fetched>
      <LookElsewhere />
      <TickBox label="ownHalls.keep" isTicked={isKeptOnDevice()} onChange={keepOnDevice} />
    </Page>
  );
}
