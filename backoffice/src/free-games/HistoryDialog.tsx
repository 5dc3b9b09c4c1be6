import { addisTime } from '@bingo-hall/shared/calendar';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { useCalendarText } from '../calendar';
import { useTranslate } from '../i18n';
import { ListTable, type Column } from '../lists';
import { recordLink, TextLink, TitledDialog, useDialog } from '../ui';
import { SOONEST_FIRST, type FreeGame } from './free-game';

const playedAt = (game: FreeGame): string | undefined =>
  game.usedAt ?? game.usedInGameId?.createdAt;

function Result({ game }: { readonly game: FreeGame }): ReactElement {
  const t = useTranslate();
  const format = useCalendarText();
  const instant = playedAt(game);
  // It was played within minutes of the date beside it, so the time is enough.
  const when = instant ? format.time(addisTime(new Date(instant))) : t('freeGames.timeNotFound');
  return (
    <>
      <div>{t(`freeGames.statuses.${game.status}`)}</div>
      {game.status === 'void' && <Box sx={{ color: 'error.main' }}>{t('freeGames.notPlayed')}</Box>}
      {game.status === 'used' && (
        <TextLink to={recordLink('games', game.deployment, game.usedInGameId?._id)}>
          {when}
        </TextLink>
      )}
    </>
  );
}

const COLUMNS: Column<FreeGame>[] = [
  { label: 'freeGames.when', type: 'instant', value: 'scheduledDateTime' },
  {
    label: 'common.status',
    value: ({ status }, t) => t(`freeGames.statuses.${status}`),
    render: (game) => <Result game={game} />,
  },
  { label: 'freeGames.usedAt', type: 'instant', only: 'export', value: playedAt },
];

export function HistoryDialog(): ReactElement {
  const t = useTranslate();
  const show = useDialog();
  return (
    <TitledDialog title={t('freeGames.history')} onClose={() => show()}>
      <InfiniteList
        resource="free-game-history"
        sort={{ ...SOONEST_FIRST, order: 'DESC' }}
        disableSyncWithLocation
      >
        <ListTable name="pastFreeGames" columns={COLUMNS} />
      </InfiniteList>
    </TitledDialog>
  );
}
