import type { GameRowOnWire, TotalsOnWire } from '@bingo-hall/shared/contract';
import { kindsInColumn } from '@bingo-hall/shared/games';
import { betRangeText } from '@bingo-hall/shared/money';
import type { MoneyTotal } from '@bingo-hall/shared/reports';
import type { Located } from '../api';
import type { Translate } from '../i18n';
import { Noted, type Column } from '../lists';
import { addBirr, ifKnown } from '../numbers';
import { recordLink } from '../ui';
import { PROFITS } from './links';
import { MarkChips } from './MarkChips';

export type Game = Located<GameRowOnWire>;

export interface GameColumn extends Column<Game> {
  /** Finds the column's sum among the totals of the listed games. */
  readonly totalIn?: (totals: TotalsOnWire) => number;
}

/** Undefined on a backend that does not say. */
function partOf(name: MoneyTotal, { totals }: Partial<Game>): number | undefined {
  return totals && (totals[name] ?? 0);
}

/** An online game has none, since those stand apart from the net profit. */
export function netProfitOf(game: Game): number | undefined {
  return kindsInColumn('house').includes(game.gameType) ? undefined : partOf('netProfit', game);
}

/** What each game adds to one of the reports' totals. */
export function totalColumn(name: MoneyTotal): GameColumn {
  return {
    label: `reports.totals.${name}`,
    type: PROFITS.includes(name) ? 'profit' : 'money',
    value: (game) => (name === 'netProfit' ? netProfitOf(game) : partOf(name, game)),
    isSummed: true,
    totalIn: (totals) => totals[name],
  };
}

const link = (game: Game): string => recordLink('games', game.deployment, game.gameId);

/** Such as `10 Birr: 4, 7; 20 Birr: 9`. */
export function cardsByBet({ playingCards, bettingAmount: bet }: Game, t: Translate): string {
  const bets = playingCards.map((_, index) => (typeof bet === 'number' ? bet : (bet[index] ?? 0)));
  const cardsAt = (amount: number): string =>
    playingCards.filter((_, index) => bets[index] === amount).join(', ');
  return [...new Set(bets)]
    .sort((one, other) => one - other)
    .map((amount) => `${amount} ${t('words.birr')}: ${cardsAt(amount)}`)
    .join('; ');
}

function kindText({ gameType }: Game, t: Translate): string | undefined {
  return ifKnown(gameType, (kind) => t(`words.kinds.${kind}`));
}

/** Every column that a table of games can have. Each table picks its own. */
const COLUMNS = {
  number: {
    label: 'games.number',
    type: 'number',
    value: 'gameNumber',
    render: (game) => game.gameNumber,
    link,
  },
  date: { label: 'common.date', type: 'instant', value: 'createdAt', link },
  kind: {
    label: 'games.kind',
    value: kindText,
    // A column of its own would push the marks off a laptop's screen.
    render: (game, t) =>
      game.cashier ? (
        <Noted notes={[game.cashier.name]}>{kindText(game, t)}</Noted>
      ) : (
        kindText(game, t)
      ),
  },
  bet: {
    label: 'games.bet',
    type: 'money',
    value: ({ bettingAmount: bet }) => (typeof bet === 'number' ? bet : null),
    render: ({ bettingAmount: bet }) => betRangeText(bet),
  },
  bets: { label: 'games.bets', value: cardsByBet },
  players: { label: 'games.players', type: 'number', value: 'players' },
  onlinePlayers: { label: 'games.onlinePlayers', type: 'number', value: 'houseCardCount' },
  stakes: {
    label: 'games.stakes',
    type: 'money',
    value: 'totalBetAmount',
    isSummed: true,
    totalIn: ({ stakes }) => stakes,
  },
  commission: {
    label: 'games.commission',
    type: 'money',
    value: 'commission',
    isSummed: true,
    totalIn: ({ commission }) => commission,
  },
  bonus: {
    label: 'games.bonus',
    type: 'money',
    isSummed: true,
    totalIn: ({ totalBonus }) => totalBonus,
    // The bonus of an unclaimed game went back, and counts for nothing.
    value: ({ marks, totalBonusAmount: bonus }) => (bonus && !marks.includes('bonus') ? 0 : bonus),
  },
  multiplier: {
    label: 'games.multiplier',
    type: 'number',
    value: 'multiplier',
    render: (game) => `${game.multiplier ?? ''}x`,
  },
  winnerCard: {
    label: 'games.winnerCard',
    value: (game, t) =>
      game.houseWin && game.status === 'finished'
        ? t('games.houseWon')
        : game.winnerCards.join(', '),
  },
  payout: { label: 'games.payout', type: 'money', value: 'payoutToWinner' },
  paid: {
    label: 'games.paid',
    type: 'money',
    value: 'paid',
    isSummed: true,
    totalIn: ({ prizesPaid }) => prizesPaid,
  },
  profit: {
    label: 'common.profit',
    type: 'profit',
    value: 'profit',
    isSummed: true,
    totalIn: (totals) =>
      addBirr([totals.regularProfit, totals.multiplierProfit, totals.houseProfit]),
  },
  status: {
    label: 'common.status',
    value: (game, t) => ifKnown(game.status, (status) => t(`words.statuses.${status}`)),
  },
  marks: {
    label: 'games.marked',
    value: ({ marks }, t) => marks.map((mark) => t(`games.marks.${mark}`)).join(', '),
    render: ({ marks }) => (marks.length > 0 ? <MarkChips marks={marks} /> : null),
  },
  cashier: { label: 'shifts.cashier', value: ({ cashier }) => cashier?.name, only: 'export' },
  gameId: { label: 'games.gameId', value: 'gameId', only: 'export' },
} satisfies Record<string, GameColumn>;

export const GAME_COLUMN: Record<keyof typeof COLUMNS, GameColumn> = COLUMNS;

export function gameColumns(...names: (keyof typeof COLUMNS)[]): GameColumn[] {
  return names.map((name) => GAME_COLUMN[name]);
}
