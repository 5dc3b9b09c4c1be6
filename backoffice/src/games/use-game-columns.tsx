import type { GameRowOnWire } from '@bingo-hall/shared/contract';
import { betRangeText } from '@bingo-hall/shared/money';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { isBase } from '../providers/backends';
import type { Located } from '../providers/records';
import type { Column } from '../ui/columns';
import { gameLink } from './links';
import { MarkChips } from './MarkChips';
import { TEXT } from './text';

export type Game = Located<GameRowOnWire>;

type ColumnName =
  | 'number'
  | 'date'
  | 'kind'
  | 'bet'
  | 'bets'
  | 'players'
  | 'onlinePlayers'
  | 'stakes'
  | 'commission'
  | 'bonus'
  | 'multiplier'
  | 'winnerCard'
  | 'payout'
  | 'paid'
  | 'profit'
  | 'status'
  | 'marks'
  | 'gameId';

/** Such as `10 Birr: 4, 7; 20 Birr: 9`. */
function cardsByBet({ playingCards, bettingAmount }: Game, birr: string): string {
  const bets = playingCards.map((_, index) =>
    typeof bettingAmount === 'number' ? bettingAmount : bettingAmount[index],
  );
  return [...new Set(bets)]
    .sort((a = 0, b = 0) => a - b)
    .map(
      (bet = 0) =>
        `${bet} ${birr}: ${playingCards.filter((_, index) => bets[index] === bet).join(', ')}`,
    )
    .join('; ');
}

/** Every column that a table of games can have. Each table picks its own. */
export function useGameColumns(): Record<ColumnName, Column<Game>> {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const money = (label: string, value: (game: Game) => number | null): Column<Game> => ({
    label,
    type: 'money',
    value,
  });
  const summed = (label: string, value: (game: Game) => number): Column<Game> => ({
    label,
    type: 'money',
    value,
    isSummed: true,
  });
  return {
    number: {
      label: text.number,
      type: 'number',
      value: (game) => game.gameNumber,
      render: (game) => game.gameNumber,
      link: gameLink,
    },
    date: { label: common.date, type: 'instant', value: (game) => game.createdAt, link: gameLink },
    kind: { label: text.kind, type: 'text', value: (game) => common.kinds[game.gameType] },
    bet: {
      ...money(text.bet, ({ bettingAmount: bet }) => (typeof bet === 'number' ? bet : null)),
      render: ({ bettingAmount: bet }) => betRangeText(bet),
    },
    bets: { label: text.bets, type: 'text', value: (game) => cardsByBet(game, common.birr) },
    players: { label: text.players, type: 'number', value: (game) => game.players },
    onlinePlayers: {
      label: text.onlinePlayers,
      type: 'number',
      value: (game) => game.houseCardCount,
    },
    stakes: summed(text.stakes, (game) => game.totalBetAmount),
    commission: summed(text.commission, (game) => game.commission),
    // The bonus of an unclaimed game went back, and counts for nothing.
    bonus: summed(text.bonus, (game) =>
      game.marks.includes('bonus') || isBase() ? game.totalBonusAmount : 0,
    ),
    multiplier: {
      label: text.multiplier,
      type: 'number',
      value: (game) => game.multiplier,
      render: (game) => `${game.multiplier ?? ''}x`,
    },
    winnerCard: {
      label: text.winnerCard,
      type: 'text',
      value: (game) =>
        game.houseWin && game.status === 'finished' ? text.houseWon : game.winnerCards.join(', '),
    },
    payout: money(text.payout, (game) => game.payoutToWinner),
    paid: summed(text.paid, (game) => game.paid),
    profit: { label: common.profit, type: 'profit', value: (game) => game.profit, isSummed: true },
    status: { label: common.status, type: 'text', value: (game) => common.statuses[game.status] },
    marks: {
      label: text.marked,
      type: 'text',
      value: (game) => game.marks.map((mark) => text.marks[mark]).join(', '),
      render: (game) => (game.marks.length > 0 ? <MarkChips marks={game.marks} /> : null),
    },
    gameId: { label: text.gameId, type: 'text', value: (game) => game.gameId, only: 'export' },
  };
}
