import type { GameRowOnWire } from '@bingo-hall/shared/contract';
import { birr, minus, rateToFraction, toBirr } from '@bingo-hall/shared/money';
import { GAME_MARKS } from '@bingo-hall/shared/reports';
import type { GameRow } from '../../db/tables';
import { MARKS } from '../totals/marks';
import { moneyTotalsOf } from '../totals/profit-table';
import { sumsOf } from './count-game';
import { payoutOf, readJson } from './stored-game';
import { betOnWire } from './wire';

export function gameRowOnWire(game: GameRow): GameRowOnWire {
  const measures = sumsOf(game);
  const totals = Object.entries(moneyTotalsOf(measures)).filter(([, amount]) => amount !== 0);
  const winnerCards = readJson(game, 'winners').map(({ card }) => card);
  return {
    _id: game.id,
    id: game.id,
    gameId: game.id,
    gameNumber: game.number,
    gameType: game.kind,
    createdAt: game.created_at,
    date: game.day,
    status: game.status,
    ...betOnWire(game),
    playingCards: readJson(game, 'cards'),
    players: game.card_count,
    numberOfPlayers: game.card_count,
    houseCardCount: readJson(game, 'house_cards').length,
    houseWin: game.house_win === 1,
    multiplier: game.multiplier === null ? undefined : rateToFraction(game.multiplier),
    totalBetAmount: birr(measures.stakes),
    commissionRate: rateToFraction(game.commission_rate),
    commission: birr(measures.commission),
    baseAmount: toBirr(minus(game.prize, game.bonus)),
    totalBonusAmount: toBirr(game.bonus),
    appliedBonuses: readJson(game, 'bonus_awards').map((award) => ({
      ...award,
      bonusAmount: toBirr(award.amount),
    })),
    payoutToWinner: toBirr(payoutOf(game)),
    paid: birr(measures.prizes_paid),
    profit: birr(measures.profit),
    totals: Object.fromEntries(totals),
    isFreeGame: game.is_free === 1,
    winnerCard: winnerCards[0] ?? null,
    winnerCards,
    marks: GAME_MARKS.filter((mark) => measures[MARKS[mark].count] > 0),
  };
}
