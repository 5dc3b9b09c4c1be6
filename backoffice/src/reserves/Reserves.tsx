import type { ReserveOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { ColumnTable, type Column } from '../lists';
import { Note, Section } from '../ui';
import type { ManagedHall } from './links';
import { PresentReserve } from './PresentReserve';
import { RefusedDeliveries } from './RefusedDeliveries';
import { Silences } from './Silences';

const PAST_COLUMNS: Column<ReserveOnWire>[] = [
  { label: 'reserves.createdAt', type: 'instant', value: 'createdAt' },
  { label: 'reserves.closedAt', type: 'instant', value: 'closedAt' },
  {
    label: 'common.status',
    value: ({ status }, t) => (status === 'active' ? null : t(`reserves.statuses.${status}`)),
  },
  { label: 'reserves.size', type: 'money', value: 'amount' },
  { label: 'reserves.closedWith', type: 'money', value: 'closedWith', isSummed: true },
  { label: 'reserves.heardAt', type: 'instant', value: 'heardAt' },
];

interface ReservesProps {
  readonly reserves: readonly ReserveOnWire[];
  /** Given on a manager's page. */
  readonly hall?: ManagedHall;
}

/** A closed reserve's laptop can still deliver, so the silences and refusals of all are shown as one. */
export function Reserves({ reserves, hall }: ReservesProps): ReactElement {
  const t = useTranslate();
  const present = reserves.find(({ status }) => status === 'active');
  const past = reserves.filter((each) => each !== present);
  return (
    <>
      {present ? (
        <PresentReserve reserve={present} hall={hall} />
      ) : (
        <Note>{t('reserves.none')}</Note>
      )}
      <RefusedDeliveries refused={reserves.flatMap(({ refused }) => refused)} />
      <Silences silences={reserves.flatMap(({ silences }) => silences)} hall={hall} />
      {past.length > 0 && (
        <Section title={t('reserves.past')}>
          <ColumnTable label={t('reserves.past')} rows={past} columns={PAST_COLUMNS} />
        </Section>
      )}
    </>
  );
}
