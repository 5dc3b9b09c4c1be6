import { MAX_DECK_SIZE, type WireCard } from '@bingo-hall/shared/cards';
import { Box, Paper } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { useText } from '../i18n/use-text';
import type { Located } from '../providers/records';
import { RESOURCES } from '../providers/sources';
import { Fetched } from '../ui/Fetched';
import { Page } from '../ui/Page';
import { PrintButton } from '../ui/Sheet';
import { CardFace } from './CardFace';
import { TEXT } from './text';

/** Of a thousand cards, only those in sight are laid out. */
const TILE = {
  p: 1,
  breakInside: 'avoid',
  '@media screen': { contentVisibility: 'auto', containIntrinsicSize: 'auto 12.5rem' },
};

export default function Board(): ReactElement {
  const text = useText(TEXT);
  const deck = useGetList<Located<WireCard>>(RESOURCES.board, {
    pagination: { page: 1, perPage: MAX_DECK_SIZE },
  });
  return (
    <Page title={text.title} actions={<PrintButton />}>
      <Fetched query={deck}>
        {(cards) => (
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(auto-fill, minmax(9.8rem, 1fr))',
              gap: 1.5,
              fontSize: '0.85rem',
            }}
          >
            {cards.map((card) => (
              <Paper key={card.id} variant="outlined" sx={TILE}>
                <CardFace card={card} caption={text.cardNumber(card.paletteNumber)} />
              </Paper>
            ))}
          </Box>
        )}
      </Fetched>
    </Page>
  );
}
