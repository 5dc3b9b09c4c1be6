import type { BonusOffer, BonusSpan } from '@bingo-hall/shared/bonuses';
import { formatBirr } from '@bingo-hall/shared/money';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { useApiQuery } from '../providers/use-api';
import { useIsBase } from '../providers/use-backends';
import { Fetched } from '../ui/Fetched';
import { countText } from '../ui/format';
import { sampleOf, type Sample } from './sample';
import { TEXT } from './text';

function spanText({ least, most }: BonusSpan): string {
  return least === most ? formatBirr(least) : `${formatBirr(least)}–${formatBirr(most)}`;
}

function Payout({ sample }: { readonly sample: Sample | undefined }): ReactElement {
  const text = useText(TEXT).sample;
  if (!sample) return <>{text.incomplete}</>;
  const { cardCount, bet, base, commission, bonus, prize } = sample;
  return (
    <>
      {text.title}: {text.sale(countText(cardCount), formatBirr(bet))}
      <Typography sx={{ fontSize: '1.1rem', fontWeight: 600 }}>
        {text.pays(formatBirr(base), spanText(bonus), spanText(prize))}
      </Typography>
      {text.commission(formatBirr(commission))}{' '}
      {bonus.most > commission && (
        <Box component="b" sx={{ color: 'warning.main' }}>
          {text.isLoss}
        </Box>
      )}
    </>
  );
}

/** `offer` is undefined until the form holds a sound one. */
export function SampleGame({
  offer,
}: {
  readonly offer: BonusOffer | undefined;
}): ReactElement | null {
  const text = useText(TEXT);
  const terms = useApiQuery('nextGame', {});
  // The base API does not tell a hall its commission rate.
  if (useIsBase()) return null;
  return (
    <Fetched query={terms}>
      {(hall) => (
        <Box
          role="status"
          aria-label={text.sample.title}
          // As high when empty as when filled, so that the fields below do not move.
          sx={{
            minHeight: 84,
            alignContent: 'center',
            mb: 2,
            px: 1.5,
            py: 1,
            borderRadius: 1,
            bgcolor: 'action.hover',
            typography: 'body2',
          }}
        >
          <Payout sample={offer && sampleOf(offer, hall)} />
        </Box>
      )}
    </Fetched>
  );
}
