import type { AnswerOf } from '@bingo-hall/shared/contract';
import { TextField, Typography } from '@mui/material';
import { Fragment, useState, type ReactElement } from 'react';
import { NATIVE_SELECT, optionsOf } from '../forms';
import { useCatalogue, useLanguage, useTranslate } from '../i18n';
import { useApiQuery } from '../providers';
import { Fetched, Note, Row, Rows, Tiles } from '../ui';
import { ENTRIES, GROUP_NAMES, matches, nameOf, type Entry } from './gallery-entries';
import { GalleryTile } from './GalleryTile';
import { useUsualLengths } from './use-usual-lengths';
import { CARD_COUNTS } from './usual-length';
import { SECONDS_A_CALL } from './UsualLength';

const USUAL_CARD_COUNT = 30;

interface GalleryGroupsProps {
  readonly menu: AnswerOf<'menu'>;
  readonly offered: AnswerOf<'patterns'>;
}

function GalleryGroups({ menu, offered }: GalleryGroupsProps): ReactElement {
  const t = useTranslate();
  const catalogue = useCatalogue();
  const language = useLanguage();
  const [sought, setSought] = useState('');
  const [view, setView] = useState('all');
  const [cardCount, setCardCount] = useState(USUAL_CARD_COUNT);

  const tiles = ENTRIES.map((entry: Entry) => {
    const copy = offered.find(({ galleryId }) => galleryId === entry.id);
    return {
      entry,
      name: nameOf(entry.id, language, catalogue),
      offeredAs: copy?.name,
      isShown: entry.group === 'builtIn' ? !menu.hiddenPatterns.includes(entry.id) : Boolean(copy),
      isFavourite: menu.favouritePatterns.includes(entry.id),
    };
  }).filter(
    ({ entry, name, isShown, isFavourite }) =>
      (view === 'all' || (view === 'shown' ? isShown : isFavourite)) &&
      matches(sought, entry.id, name),
  );
  const lengthOf = useUsualLengths(
    tiles.map(({ entry }) => entry),
    cardCount,
  );
  const cardChoices = CARD_COUNTS.map((count) => [count, t('patterns.cards', { count })] as const);

  return (
    <>
      <Row sx={{ gap: 1.5, '& > div': { flex: '1 1 9rem', maxWidth: { sm: '16rem' }, m: 0 } }}>
        <TextField
          type="search"
          label={t('gallery.find')}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        <TextField
          {...NATIVE_SELECT}
          label={t('gallery.view')}
          value={view}
          onChange={({ target }) => setView(target.value)}
        >
          {optionsOf(catalogue.gallery.views)}
        </TextField>
        <TextField
          {...NATIVE_SELECT}
          label={t('gallery.lengthWith')}
          value={cardCount}
          onChange={({ target }) => setCardCount(Number(target.value))}
        >
          {optionsOf(Object.fromEntries(cardChoices))}
        </TextField>
      </Row>
      {tiles.length === 0 && <Typography role="status">{t('gallery.notFound')}</Typography>}
      {GROUP_NAMES.map((group) => {
        const ofGroup = tiles.filter(({ entry }) => entry.group === group);
        return (
          ofGroup.length > 0 && (
            <Fragment key={group}>
              <Typography component="h3" sx={{ fontWeight: 600, mb: -1 }}>
                {t(`gallery.groups.${group}`)}
              </Typography>
              <Tiles as="ul" tileWidth="16rem">
                {ofGroup.map((tile) => (
                  <GalleryTile key={tile.entry.id} {...tile} calls={lengthOf(tile.entry.id)} />
                ))}
              </Tiles>
            </Fragment>
          )
        );
      })}
      <Note>{t('patterns.lengthHint', { seconds: SECONDS_A_CALL })}</Note>
    </>
  );
}

/** Where the owner picks the ready-made patterns that the cashier sees. */
export function Gallery(): ReactElement {
  const t = useTranslate();
  const menuQuery = useApiQuery('menu', {});
  const offeredQuery = useApiQuery('patterns', {});
  return (
    <Rows as="section" aria-label={t('gallery.title')}>
      <Typography variant="h2">{t('gallery.title')}</Typography>
      <Typography>{t('gallery.intro')}</Typography>
      <Fetched query={menuQuery} keepsContent>
        {(menu) => (
          <Fetched query={offeredQuery} keepsContent>
            {(offered) => <GalleryGroups {...{ menu, offered }} />}
          </Fetched>
        )}
      </Fetched>
    </Rows>
  );
}
