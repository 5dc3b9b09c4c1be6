import type { BonusOffer, BonusSpan } from '@bingo-hall/shared/bonuses';
import { formatBirr } from '@bingo-hall/shared/money';
import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslate } from '../i18n';
import { countText } from '../numbers';
import { useApiQuery } from '../providers';
import { Fetched } from '../ui';
import { sampleOf, type Sample } from './sample';

/** As high when empty as when filled, so that the fields below do not move. */
const PANEL = {
  minHeight: 84,
  alignContent: 'center',
  mb: 2,
  px: 1.5,
  py: 1,
  borderRadius: 1,
  bgcolor: 'action.hover',
  typography: 'body2',
};

function spanText({ least, most }: BonusSpan): string {
  return least === most ? formatBirr(least) : `${formatBirr(least)}–${formatBirr(most)}`;
}

function Payout({ sample }: { readonly sample: Sample | undefined }): ReactNode {
  const t = useTranslate();
  if (!sample) return t('bonus.sample.incomplete');
  const { cardCount, bet, base, commission, bonus, prize } = sample;
  return (
    <>
      {t('bonus.sample.title')}:{' '}
      {t('bonus.sample.sale', { cards: countText(cardCount), bet: formatBirr(bet) })}
      <Typography sx={{ fontSize: '1.1rem', fontWeight: 600 }}>
        {t('bonus.sample.pays', {
          base: formatBirr(base),
          bonus: spanText(bonus),
          prize: spanText(prize),
        })}
      </Typography>
      {t('bonus.sample.commission', { birr: formatBirr(commission) })}{' '}
      {bonus.most > commission && (
        <Box component="b" sx={{ color: 'warning.main' }}>
          {t('bonus.sample.isLoss')}
        </Box>
      )}
    </>
  );
}

/** `offer` is undefined until the form holds a sound one. Nothing shows where the hall's rate is not known. */
export function SampleGame({ offer }: { readonly offer: BonusOffer | undefined }): ReactElement {
  const t = useTranslate();
  return (
    <Fetched query={useApiQuery('nextGame', {})}>
      {(terms) =>
        'commissionRate' in terms && (
          <Box role="status" aria-label={t('bonus.sample.title')} sx={PANEL}>
            <Payout sample={offer && sampleOf(offer, terms)} />
          </Box>
        )
      }
    </Fetched>
  );
}
