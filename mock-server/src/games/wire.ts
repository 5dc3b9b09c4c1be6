import { ballLabel } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { minus, rateToFraction, toBirr, type Santim } from '@bingo-hall/shared/money';
import type { GameRow } from '../db/tables';
import { readJson } from './stored-game';

export function drawOnWire(game: GameRow): Pick<AnswerOf<'proof'>, DrawField> {
  return {
    gameId: game.id,
    gameType: game.kind,
    seedHash: seedHashOf(game.server_seed),
    calledNumbers: readJson(game, 'balls').map(ballLabel),
    houseCards: readJson(game, 'house_cards'),
    winningCalls: game.winning_calls,
    winningCard: game.winning_card,
    houseWin: game.house_win === 1,
  };
}

type DrawField = Exclude<
  keyof AnswerOf<'proof'> & keyof AnswerOf<'startGame'>,
  'patterns' | 'gameNumber' | 'createdAt' | 'clientSeed'
>;

export function gameOnWire(game: GameRow, pool: Santim): AnswerOf<'startGame'> {
  return {
    ...drawOnWire(game),
    _id: game.id,
    id: game.id,
    gameType: game.is_free ? 'free' : game.kind,
    gameNumber: game.number,
    createdAt: game.created_at,
    playingCards: readJson(game, 'cards'),
    payoutToWinner: toBirr(game.prize),
    baseAmount: toBirr(minus(game.prize, game.bonus)),
    totalBonusAmount: toBirr(game.bonus),
    commissionRate: rateToFraction(game.commission_rate),
    jackpotPool: toBirr(game.kind === 'jackpot' ? game.prize : pool),
    multiplier: game.multiplier === null ? undefined : rateToFraction(game.multiplier),
    clientSeed: readJson(game, 'client_seed'),
    deckId: game.deck_id,
    patterns: readJson(game, 'patterns'),
    isRedraw: game.is_redraw === 1,
    lastBallOnly: game.last_ball_only === 1,
    wholeBirrPrizes: game.whole_birr_prizes === 1,
  };
}

export function betOnWire(game: GameRow): number | number[] {
  return readJson(game, 'card_bets')?.map(toBirr) ?? toBirr(game.bet);
}

export function winnersOnWire(game: GameRow): { card: number; amount: number }[] {
  return readJson(game, 'winners').map(({ card, amount }) => ({ card, amount: toBirr(amount) }));
}
