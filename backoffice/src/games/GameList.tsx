import { GAME_KINDS } from '@bingo-hall/shared/games';
import { GAME_MARKS, KIND_GROUPS } from '@bingo-hall/shared/reports';
import { Box, Chip, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import { useIsBase } from '../providers/use-backends';
import type { Column } from '../ui/columns';
import { Fetched } from '../ui/Fetched';
import { Figures } from '../ui/Figures';
import { countText, moneyText } from '../ui/format';
import { Page } from '../ui/Page';
import { Report } from '../ui/Report';
import { useAddress } from '../ui/use-address';
import { ALL_TIME, useRange } from '../ui/use-range';
import { TEXT } from './text';
import { useGameColumns, type Game } from './use-game-columns';

const KIND_CHOICES = [...GAME_KINDS, ...KIND_GROUPS] as const;

const forExport = (column: Column<Game>): Column<Game> => ({ ...column, only: 'export' });

/** Both ends or neither, so that the chip can always show and clear them. */
function numbersIn(params: URLSearchParams): { firstNumber?: number; lastNumber?: number } {
  const ends = [params.get('firstNumber'), params.get('lastNumber')];
  if (!ends.every((end) => /^[1-9]\d{0,8}$/.test(end ?? ''))) return {};
  return { firstNumber: Number(ends[0]), lastNumber: Number(ends[1]) };
}

export default function GameList(): ReactElement {
  const [text, common, column] = [useText(TEXT), useText(COMMON), useGameColumns()];
  const [range, setRange] = useRange(ALL_TIME);
  const [params, change] = useAddress();
  const [stats, isBase] = [useApiQuery('stats', {}), useIsBase()];

  const filter = {
    ...range,
    gameType: KIND_CHOICES.find((kind) => kind === params.get('gameType')),
    mark: GAME_MARKS.find((mark) => mark === params.get('mark')),
    ...numbersIn(params),
  };

  const select = (
    name: 'gameType' | 'mark',
    label: string,
    options: [string, string][],
  ): ReactElement => (
    <TextField
      select
      label={label}
      value={filter[name] ?? ''}
      onChange={(event) => change({ [name]: event.target.value })}
      slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
      sx={{ flex: '1 1 9rem', maxWidth: 240 }}
    >
      {[['', text.all], ...options].map(([value, option]) => (
        <option key={value} value={value}>
          {option}
        </option>
      ))}
    </TextField>
  );

  return (
    <Page title={text.title}>
      <Fetched query={stats}>
        {({ totalGames, wallet }) => (
          <Figures
            figures={[
              { label: text.totalGames, value: countText(totalGames), link: `/${RESOURCES.games}` },
              {
                label: text.wallet,
                value: moneyText(wallet),
                link: isBase ? '' : `/${RESOURCES.wallet}`,
              },
            ]}
          />
        )}
      </Fetched>
      <Box>
        <RangePicker value={range} onChange={setRange} allowsAllTime />
        <Box
          sx={{
            display: isBase ? 'none' : 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            columnGap: 1,
          }}
        >
          {select(
            'gameType',
            text.kind,
            KIND_CHOICES.map((kind) => [kind, { ...common.kinds, ...text.kindGroups }[kind]]),
          )}
          {select(
            'mark',
            text.marked,
            GAME_MARKS.map((mark) => [mark, text.marks[mark]]),
          )}
          {filter.firstNumber && filter.lastNumber && (
            <Chip
              label={text.numbers(filter.firstNumber, filter.lastNumber)}
              onDelete={() => change({ firstNumber: '', lastNumber: '' })}
            />
          )}
        </Box>
      </Box>
      <Report<Game>
        resource={RESOURCES.games}
        label={common.games}
        rowsName={text.rowsName}
        filter={filter}
        perPage={20}
        columns={[
          ...[column.number, column.date, column.kind, column.bet, column.players, column.stakes],
          ...[column.bets, column.winnerCard, column.payout].map(forExport),
          ...[column.commission, column.bonus, column.paid, column.profit, column.status],
          ...[column.marks, column.gameId],
        ]}
      />
    </Page>
  );
}
