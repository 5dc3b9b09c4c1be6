import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Card, CardActionArea, Chip, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { agoText } from '../calendar';
import { deploymentName, useLanguage, useTranslate, type Translate } from '../i18n';
import { moneyText } from '../numbers';
import { Facts, Note, Row } from '../ui';
import { hallAddress, looksOf, type OwnHall } from './own-hall';

const WRAPPING_CHIP = {
  height: 'auto',
  minHeight: 32,
  '& .MuiChip-label': { py: 0.5, whiteSpace: 'normal' },
};

function lastingOf({ wallet, daysLeft }: OwnHall, t: Translate): string | null {
  if (wallet < 0) return t('ownHalls.overdrawn');
  if (daysLeft === null) return null;
  return daysLeft < 1
    ? t('ownHalls.lastsToday')
    : t('ownHalls.lasts', { count: Math.floor(daysLeft) });
}

function Amount({ label, birr }: { readonly label: string; readonly birr: number }): ReactElement {
  return (
    <Box role="group" aria-label={label} sx={{ flex: '1 1 7rem' }}>
      <Note>{label}</Note>
      <Typography
        color={birr < 0 ? 'error' : undefined}
        sx={{ fontSize: '1.25rem', fontWeight: 600 }}
      >
        {moneyText(birr)}
      </Typography>
    </Box>
  );
}

export function HallCard({ hall }: { readonly hall: OwnHall }): ReactElement {
  const t = useTranslate();
  const language = useLanguage();
  const { username, shift, lastGameAt, lastGameBy, reserve } = hall;
  const looks = looksOf(hall, t);
  const joined = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(' · ');
  return (
    <Card component="section" aria-label={username} variant="outlined">
      <CardActionArea
        href={hallAddress(hall)}
        sx={{ display: 'grid', gap: 1, p: 1.5, justifyContent: 'stretch' }}
      >
        <Row sx={{ flexWrap: 'nowrap' }}>
          <Typography variant="h2" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
            {username}
          </Typography>
          <Note>{deploymentName(hall.deployment, t)}</Note>
          <ChevronRight color="action" />
        </Row>
        <Row>
          <Amount label={t('ownHalls.stakes')} birr={hall.stakes} />
          <Amount label={t('ownHalls.profit')} birr={hall.netProfit} />
        </Row>
        <Facts
          facts={{
            'ownHalls.credit': joined(moneyText(hall.wallet), lastingOf(hall, t)),
            'reserves.reserve':
              reserve &&
              joined(
                moneyText(reserve.remaining),
                t('ownHalls.heard', { ago: agoText(reserve.heardAt, language) }),
              ),
            'ownHalls.onShift': shift ? shift.openedBy : t('ownHalls.noShift'),
            'ownHalls.lastGame': lastGameAt
              ? joined(agoText(lastGameAt, language), lastGameBy !== shift?.openedBy && lastGameBy)
              : t('ownHalls.noGame'),
          }}
        />
      </CardActionArea>
      <Row sx={{ gap: 0.75, px: 1.5, py: 1, borderTop: 1, borderColor: 'divider' }}>
        {looks.length === 0 && <Note>{t('ownHalls.allClear')}</Note>}
        {looks.map(({ text, address, isUrgent }) => (
          <Chip
            key={text + address}
            component="a"
            href={address}
            clickable
            label={text}
            color={isUrgent ? 'error' : 'warning'}
            variant={isUrgent ? 'filled' : 'outlined'}
            sx={WRAPPING_CHIP}
          />
        ))}
      </Row>
    </Card>
  );
}
