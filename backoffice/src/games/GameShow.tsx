import { isPatternName } from '@bingo-hall/shared/patterns';
import { TAX_BASES } from '@bingo-hall/shared/tax';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { Show } from 'react-admin';
import { IS_HALL } from '../api';
import { InstantText } from '../calendar';
import { FormDialog, LineInput } from '../forms';
import { useTranslate } from '../i18n';
import { ifKnown, moneyText } from '../numbers';
import { canUse, useApi } from '../providers';
import { levyText } from '../tax/levy-text';
import { DialogButton, Facts, Page, PrintButton, Rows, Section, Tiles } from '../ui';
import { cardsByBet, netProfitOf } from './game-columns';
import { MarkChips } from './MarkChips';
import { OfflineFacts } from './OfflineFacts';
import { Calls, Claims, LedgerEntries, WinningCards } from './record-sections';
import type { GameProps, GameRecord } from './record-sections';

const VOID_SEVERITIES = { open: 'warning', granted: 'info', refused: 'error' } as const;

function VoidNotice(props: NonNullable<GameRecord['voidRequest']>): ReactElement {
  const { status, reason, answer, cashier } = props;
  const t = useTranslate();
  return (
    <Alert severity={VOID_SEVERITIES[status]} role="status">
      <b>{t(`games.voidRequest.${status}`)}</b>
      <div>{t('games.voidRequest.reason', { reason })}</div>
      {cashier && <div>{t('games.voidRequest.askedBy', cashier)}</div>}
      {answer && <div>{t('games.voidRequest.answer', { answer })}</div>}
    </Alert>
  );
}

function VoidDialog({ game }: GameProps): ReactElement {
  const api = useApi();
  return (
    <FormDialog<{ reason: string }>
      name="askForVoid"
      args={{ game: game.gameNumber }}
      // Nobody at the till has handed stakes back just because this was asked here.
      onSubmit={({ reason }, key) =>
        api.requestVoid({
          params: { gameId: game.gameId },
          body: { reason, refundsStakes: false },
          key,
        })
      }
    >
      <LineInput source="reason" label="requests.reason" isRequired autoFocus />
    </FormDialog>
  );
}

function GameSummary({ game }: GameProps): ReactElement {
  const t = useTranslate();
  const patterns = game.patterns.map((name) =>
    isPatternName(name) ? t(`words.patterns.${name}`) : name,
  );
  if (game.lastBallOnly) patterns.push(t('games.lastBallOnly'));
  const bonuses = game.appliedBonuses.map(
    ({ name, bonusAmount }) => `${name}: ${moneyText(bonusAmount)}`,
  );
  const taxes = TAX_BASES.flatMap((base) => {
    const levy = game.taxes?.[base];
    return levy ? `${t(`tax.bases.${base}`)}: ${levyText(levy, t)}` : [];
  });
  return (
    <Section title={`${game.admin.username} · ${t(`words.kinds.${game.gameType}`)}`}>
      <Facts
        facts={{
          'common.date': <InstantText instant={game.createdAt} />,
          'shifts.cashier': game.cashier?.name,
          'games.ended': game.endedAt && <InstantText instant={game.endedAt} />,
          'common.status': t(`words.statuses.${game.status}`),
          'games.marked': game.marks.length > 0 && <MarkChips marks={game.marks} />,
          'games.patterns': patterns.join(', '),
          'games.players': game.players,
          'games.onlinePlayers': game.houseCardCount,
          'games.bets': cardsByBet(game, t),
          'games.multiplier': game.multiplier && `${game.multiplier}x`,
          'games.stakes': moneyText(game.totalBetAmount),
          'games.commission': moneyText(game.commission),
          'games.bonus': bonuses.join('; '),
          'games.payout': moneyText(game.payoutToWinner),
          'games.paid': moneyText(game.paid),
          'common.profit': moneyText(game.profit),
          'reports.totals.netProfit': ifKnown(netProfitOf(game), moneyText),
          'tax.title': taxes.join('; '),
          'reports.totals.taxWithheld': ifKnown(game.totals.taxWithheld, moneyText),
          'reports.totals.taxOwed': ifKnown(game.totals.taxOwed, moneyText),
          'games.gameId': game.gameId,
          'games.seedHash': game.seedHash,
        }}
      />
    </Section>
  );
}

function GamePage({ game }: GameProps): ReactElement {
  const t = useTranslate();
  const mayAskForVoid =
    IS_HALL &&
    canUse('requestVoid') &&
    game.status !== 'void' &&
    game.voidRequest?.status !== 'open';
  const actions = (
    <>
      {mayAskForVoid && (
        <DialogButton label="requests.askForVoid" dialog={<VoidDialog game={game} />} />
      )}
      <PrintButton />
    </>
  );
  return (
    <Page title={t('games.record', { number: game.gameNumber })} actions={actions}>
      {game.voidRequest && <VoidNotice {...game.voidRequest} />}
      {/* A long summary prints across two pages, rather than leave the first one empty. */}
      <Tiles
        tileWidth="20rem"
        isStretched
        sx={{ gap: 2, alignItems: 'start', '& > section': { breakInside: 'auto' } }}
      >
        <GameSummary game={game} />
        <Rows>
          <OfflineFacts game={game} />
          <WinningCards game={game} />
          <Calls game={game} />
        </Rows>
      </Tiles>
      <Claims game={game} />
      <LedgerEntries game={game} />
    </Page>
  );
}

export default function GameShow(): ReactElement {
  return <Show<GameRecord> render={({ record }) => record && <GamePage game={record} />} />;
}
