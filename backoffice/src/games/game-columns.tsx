import type { GameRowOnWire } from '@bingo-hall/shared/contract';
import { betRangeText } from '@bingo-hall/shared/money';
import type { Located } from '../api';
import type { Translate } from '../i18n';
import { Noted, type Column } from '../lists';
import { ifKnown } from '../numbers';
import { recordLink } from '../ui';
import { MarkChips } from './MarkChips';

export type Game = Located<GameRowOnWire>;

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
  stakes: { label: 'games.stakes', type: 'money', value: 'totalBetAmount', isSummed: true },
  commission: { label: 'games.commission', type: 'money', value: 'commission', isSummed: true },
  bonus: {
    label: 'games.bonus',
    type: 'money',
    isSummed: true,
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
  paid: { label: 'games.paid', type: 'money', value: 'paid', isSummed: true },
  profit: { label: 'common.profit', type: 'profit', value: 'profit', isSummed: true },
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
} satisfies Record<string, Column<Game>>;

export const GAME_COLUMN: Record<keyof typeof COLUMNS, Column<Game>> = COLUMNS;

export function gameColumns(...names: (keyof typeof COLUMNS)[]): Column<Game>[] {
  return names.map((name) => GAME_COLUMN[name]);
}
