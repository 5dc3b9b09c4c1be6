import type { AnswerOf } from '@bingo-hall/shared/contract';
import { reportedProfit } from '@bingo-hall/shared/games';
import { rateToFraction, toBirr } from '@bingo-hall/shared/money';
import type { GameRow } from '../db/tables';
import { payoutOf, readJson } from '../games/stored-game';
import { betOnWire } from '../games/wire';
import type { CallTo } from '../http/call';

const PAGE_SIZE = 20;

const SORT_COLUMNS = {
  id: 'number',
  gameNumber: 'number',
  createdAt: 'number',
  players: 'card_count',
  totalBetAmount: 'stakes',
  status: 'status',
} as const;

type GameList = AnswerOf<'myGames'>;

export async function listGames(call: CallTo<'myGames'>): Promise<GameList> {
  const { page = 1, filter = {}, sort = ['id', 'DESC'], range } = call.query;
  const [first, last] = range ?? [(page - 1) * PAGE_SIZE, page * PAGE_SIZE - 1];
  const size = last - first + 1;

  let matching = call.db.selectFrom('games').where('hall_id', '=', call.actor.id);
  if (filter.status) matching = matching.where('status', '=', filter.status);
  if (filter.gameType) matching = matching.where('kind', '=', filter.gameType);
  if (filter.startDate) matching = matching.where('day', '>=', filter.startDate);
  if (filter.endDate) matching = matching.where('day', '<=', filter.endDate);

  const { total } = await matching
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matching
    .selectAll()
    .orderBy(SORT_COLUMNS[sort[0]], sort[1] === 'ASC' ? 'asc' : 'desc')
    .orderBy('number', 'desc')
    .offset(first)
    .limit(size)
    .execute();

  const span = rows.length > 0 ? `${first}-${first + rows.length - 1}` : '*';
  call.setHeader('Content-Range', `games ${span}/${total}`);
  return { games: rows.map(historyRow), totalGames: total, totalPages: Math.ceil(total / size) };
}

function historyRow(game: GameRow): GameList['games'][number] {
  return {
    _id: game.id,
    id: game.id,
    gameId: game.id,
    gameNumber: game.number,
    gameType: game.kind,
    createdAt: game.created_at,
    date: game.day,
    status: game.status,
    bettingAmount: betOnWire(game),
    players: game.card_count,
    numberOfPlayers: game.card_count,
    houseCardCount: readJson(game, 'house_cards').length,
    totalBetAmount: toBirr(game.stakes),
    commissionRate: rateToFraction(game.commission_rate),
    payoutToWinner: toBirr(payoutOf(game)),
    profit: toBirr(reportedProfit({ ...game, houseWin: game.house_win === 1 })),
    isFreeGame: false,
    winnerCards: readJson(game, 'winners').map(({ card }) => card),
    isUnclaimed: game.is_unclaimed === 1,
    isRedraw: game.is_redraw === 1,
    hasWithdrawnWin: game.has_withdrawn_win === 1,
    hasLateWin: game.has_late_win === 1,
    hasClaimAfterEnd: game.has_claim_after_end === 1,
  };
}
