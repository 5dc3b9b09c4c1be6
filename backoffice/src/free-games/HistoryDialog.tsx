import { addisTime } from '@bingo-hall/shared/calendar';
import { Box, Link } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useCalendarText } from '../calendar/use-calendar';
import { gameLink } from '../games/links';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { isBase } from '../providers/backends';
import { recordId } from '../providers/records';
import { RESOURCES } from '../providers/sources';
import type { Column } from '../ui/columns';
import { Report } from '../ui/Report';
import { TitledDialog } from '../ui/TitledDialog';
import { LATEST_FIRST, type FreeGame } from './free-game';
import { TEXT } from './text';

const playedAt = (game: FreeGame): string | undefined =>
  game.usedAt ?? game.usedInGameId?.createdAt;

function Outcome({ game }: { readonly game: FreeGame }): ReactNode {
  const [text, format] = [useText(TEXT), useCalendarText()];
  if (game.status === 'void') return <Box sx={{ color: 'error.main' }}>{text.notPlayed}</Box>;
  if (game.status !== 'used') return null;
  const instant = playedAt(game);
  // It was played within minutes of the date beside it, so the time is enough.
  const when = instant ? format.time(addisTime(new Date(instant))) : text.timeNotFound;
  if (!game.usedInGameId || isBase()) return when;
  return (
    <Link
      component={RouterLink}
      to={gameLink({ id: recordId(game.deployment, game.usedInGameId._id) })}
    >
      {when}
    </Link>
  );
}

export function HistoryDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const columns: Column<FreeGame>[] = [
    { label: text.when, type: 'instant', value: (game) => game.scheduledDateTime },
    {
      label: common.status,
      type: 'text',
      value: ({ status }) => text.statuses[status],
      render: (game) => (
        <>
          <div>{text.statuses[game.status]}</div>
          <Outcome game={game} />
        </>
      ),
    },
    { label: text.usedAt, type: 'instant', only: 'export', value: playedAt },
  ];
  return (
    <TitledDialog title={text.history} onClose={onClose}>
      <Report
        resource={RESOURCES.freeGameHistory}
        label={text.pastGames}
        columns={columns}
        sort={LATEST_FIRST}
        rowsName={text.rowsName}
        emptyText={text.noHistory}
        failureText={text.historyFailed}
      />
    </TitledDialog>
  );
}
