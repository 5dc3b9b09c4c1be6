import { isPatternName } from '@bingo-hall/shared/patterns';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useResourceContext } from 'react-admin';
import { InstantText } from '../calendar/DayText';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { AskForVoidButton } from '../requests/AskButtons';
import { Fetched, LoadFailure } from '../ui/Fetched';
import { moneyText } from '../ui/format';
import { Page } from '../ui/Page';
import { Facts, PrintButton, Section } from '../ui/Sheet';
import { useShownRecord } from '../ui/use-shown-record';
import { MarkChips } from './MarkChips';
import { Calls, Claims, LedgerEntries, WinningCards, type GameRecord } from './RecordSections';
import { TEXT } from './text';
import { useGameColumns } from './use-game-columns';
import { VoidNotice } from './VoidNotice';

function Summary({ game }: { readonly game: GameRecord }): ReactElement {
  const [text, common, column] = [useText(TEXT), useText(COMMON), useGameColumns()];
  const patterns = game.patterns.map((name) =>
    isPatternName(name) ? common.patterns[name] : name,
  );
  const bonuses = game.appliedBonuses.map(
    ({ name, bonusAmount }) => `${name}: ${moneyText(bonusAmount)}`,
  );
  return (
    <Section title={`${game.admin.username} · ${common.kinds[game.gameType]}`}>
      <Facts
        facts={[
          [common.date, <InstantText instant={game.createdAt} />],
          [text.ended, game.endedAt && <InstantText instant={game.endedAt} />],
          [common.status, common.statuses[game.status]],
          [text.marked, game.marks.length > 0 && <MarkChips marks={game.marks} />],
          [
            text.patterns,
            [...patterns, ...(game.lastBallOnly ? [text.lastBallOnly] : [])].join(', '),
          ],
          [text.players, game.players],
          [text.onlinePlayers, game.houseCardCount],
          [text.bets, column.bets.value(game)],
          [text.multiplier, game.multiplier && `${game.multiplier}x`],
          [text.stakes, moneyText(game.totalBetAmount)],
          [text.commission, moneyText(game.commission)],
          [text.bonus, bonuses.join('; ')],
          [text.payout, moneyText(game.payoutToWinner)],
          [text.paid, moneyText(game.paid)],
          [common.profit, moneyText(game.profit)],
          [text.gameId, game.gameId],
          [text.seedHash, game.seedHash],
        ]}
      />
    </Section>
  );
}

function mayAskForVoid({ status, voidRequest }: GameRecord): boolean {
  return status !== 'void' && voidRequest?.status !== 'open';
}

/** Serves the hall and those who look after it, each under a resource of its own. */
export default function GameShow(): ReactElement {
  const resource = useResourceContext() ?? '';
  const text = useText(TEXT);
  const column = {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    alignContent: 'start',
    gap: 2,
    flex: '1 1 20rem',
    minWidth: 0,
  };
  const query = useShownRecord<GameRecord>(resource);
  // A reason for a void that is being typed stays through a later failure to fetch the game.
  return (
    <Fetched query={query.data ? { ...query, error: null } : query}>
      {(game) => (
        <Page
          title={text.record(game.gameNumber)}
          actions={
            <>
              {resource === RESOURCES.games && mayAskForVoid(game) && (
                <AskForVoidButton game={game} />
              )}
              <PrintButton />
            </>
          }
        >
          {query.error && <LoadFailure error={query.error} retry={query.refetch} />}
          <VoidNotice game={game} />
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2 }}>
            {/* A long summary prints across two pages, rather than leave the first one empty. */}
            <Box sx={{ ...column, '& section': { breakInside: 'auto' } }}>
              <Summary game={game} />
            </Box>
            <Box sx={column}>
              <WinningCards game={game} />
              <Calls game={game} />
            </Box>
          </Box>
          {/* Half of an A4 page is too narrow for these tables. */}
          <Claims game={game} />
          <LedgerEntries game={game} />
        </Page>
      )}
    </Fetched>
  );
}
