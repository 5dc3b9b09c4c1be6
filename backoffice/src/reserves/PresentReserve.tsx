import type { ReserveOnWire } from '@bingo-hall/shared/contract';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { session } from '../api';
import { agoText, useCalendarText } from '../calendar';
import { birrText, useLanguage, useTranslate } from '../i18n';
import { useApiQuery } from '../providers';
import { DialogButton, Facts, Rows, Section } from '../ui';
import type { ManagedHall } from './links';
import { SettleDialog } from './SettleDialog';

interface PresentReserveProps {
  readonly reserve: ReserveOnWire;
  readonly hall?: ManagedHall;
}

export function PresentReserve({ reserve, hall }: PresentReserveProps): ReactElement {
  const t = useTranslate();
  const { instant } = useCalendarText();
  const { hold, heardAt, expiresAt } = reserve;
  const { data: limit } = useApiQuery('reserveCap', {
    deployment: hall?.deployment,
    params: { adminId: hall?._id ?? session().adminId },
  });
  // This device's clock may be wrong.
  const nowMs = Date.parse(reserve.serverTime);
  const isExpired = Date.parse(expiresAt) <= nowMs;
  const heardAgo = agoText(heardAt, useLanguage(), nowMs);
  return (
    <Section title={t('reserves.present')}>
      <Rows sx={{ gap: 1 }}>
        {hold && <Alert severity="warning">{t(`reserves.holds.${hold}`)}</Alert>}
        {isExpired && <Alert severity="warning">{t('reserves.expired')}</Alert>}
        <Facts
          facts={{
            'reserves.remaining': <b>{birrText(reserve.remaining, t)}</b>,
            'reserves.size': birrText(reserve.amount, t),
            'reserves.cap': limit && birrText(limit.cap, t),
            'reserves.heardAt': `${heardAgo} · ${instant(heardAt)}`,
            [isExpired ? 'reserves.expiredAt' : 'reserves.expiresAt']: instant(expiresAt),
            'reserves.createdAt': instant(reserve.createdAt),
          }}
        />
        {hall && (
          <DialogButton
            label="reserves.settle"
            dialog={<SettleDialog reserve={reserve} hall={hall} />}
            sx={{ justifySelf: 'start', displayPrint: 'none' }}
          />
        )}
      </Rows>
    </Section>
  );
}
