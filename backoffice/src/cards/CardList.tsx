import { MAX_DECK_SIZE, type WireCard } from '@bingo-hall/shared/cards';
import { Paper } from '@mui/material';
import type { ReactElement } from 'react';
import { List, useListContext } from 'react-admin';
import type { Located } from '../api';
import { useTranslate } from '../i18n';
import { Fetched, Page, PrintButton, Tiles } from '../ui';
import { CardFace } from './CardFace';

/** Of a thousand cards, only those in sight are laid out. */
const TILE = {
  p: 1,
  breakInside: 'avoid',
  '@media screen': { contentVisibility: 'auto', containIntrinsicSize: 'auto 12.5rem' },
};

function CardTiles(): ReactElement {
  const t = useTranslate();
  return (
    <Fetched query={useListContext<Located<WireCard>>()}>
      {(cards) => (
        <Tiles tileWidth="9.8rem" sx={{ fontSize: '0.85rem' }}>
          {cards.map((card) => (
            <Paper key={card.id} variant="outlined" sx={TILE}>
              <CardFace card={card} caption={t('cards.cardNumber', { card: card.paletteNumber })} />
            </Paper>
          ))}
        </Tiles>
      )}
    </Fetched>
  );
}

export default function CardList(): ReactElement {
  return (
    <Page actions={<PrintButton />}>
      <List perPage={MAX_DECK_SIZE} disableSyncWithLocation>
        <CardTiles />
      </List>
    </Page>
  );
}
