import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { InstantText, useCalendarText } from '../calendar';
import { birrText, useTranslate } from '../i18n';
import { Facts, Note, Rows, Section } from '../ui';
import type { GameProps } from './record-sections';

export function OfflineFacts({ game: { offline, cashier } }: GameProps): ReactElement | null {
  const t = useTranslate();
  const { instant } = useCalendarText();
  if (!offline) return null;
  const { movedFrom, isOverrun, fromWallet, isAccepted, answerable } = offline;
  const untilAccepted = answerable
    ? t('games.offline.answerable', answerable)
    : t('games.offline.nobodyAnswerable');
  const warnings = [
    movedFrom && t('games.offline.moved', { time: instant(movedFrom) }),
    isOverrun && t('games.offline.overrun'),
    fromWallet > 0 && t('games.offline.fromWallet', { amount: birrText(fromWallet, t) }),
    !isAccepted &&
      `${t('games.offline.unaccepted', { cashier: cashier?.name ?? '' })} ${untilAccepted}`,
  ].filter((each) => typeof each === 'string');
  return (
    <Section title={t('games.marks.offline')}>
      <Rows sx={{ gap: 1 }}>
        <Note>{t('games.offline.about')}</Note>
        <Facts
          facts={{
            'games.offline.arrivedAt': <InstantText instant={offline.arrivedAt} />,
            'games.offline.sequence': offline.sequence,
          }}
        />
        {warnings.map((warning) => (
          <Alert key={warning} severity="warning" role="status">
            {warning}
          </Alert>
        ))}
      </Rows>
    </Section>
  );
}
