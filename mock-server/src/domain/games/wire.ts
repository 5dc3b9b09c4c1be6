import { ballLabel } from '@bingo-hall/shared/cards';
import type { AnswerOf, ParsedRequestOf } from '@bingo-hall/shared/contract';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { KINDS, type GameOrder } from '@bingo-hall/shared/games';
import { minus, rateToFraction, toBirr, type Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { levyToWire } from '@bingo-hall/shared/tax';
import { unpackBalls } from '../../db/packed-balls';
import type { GameRow } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { readJson } from './stored-game';

/** On the wire a bet is called `bettingAmount`. This file converts it, in both directions. */
export function orderFromWire(
  body: ParsedRequestOf<'startGame'>['body'],
  patterns: Pattern[],
): GameOrder {
  const { gameType: kind, cardPaletteNumbers: cards, houseCardCount } = body;
  if (KINDS[kind].hasHouseCards && (houseCardCount ?? cards.length) !== cards.length) {
    throw new Refused(fieldRefusal('houseCardCount', 'wrongHouseCardCount', cards.length));
  }
  return { kind, cards, betBirr: body.bettingAmount ?? undefined, patterns };
}

export function drawOnWire(game: GameRow): Pick<AnswerOf<'proof'>, DrawField> {
  return {
    gameId: game.id,
    gameType: game.kind,
    seedHash: seedHashOf(game.server_seed),
    calledNumbers: unpackBalls(game.balls).map(ballLabel),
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
  const prizeTax = readJson(game, 'taxes')?.prize;
  return {
    _id: game.id,
    id: game.id,
    ...drawOnWire(game),
    gameType: game.is_free ? 'free' : game.kind,
    gameNumber: game.number,
    createdAt: game.created_at,
    playingCards: readJson(game, 'cards'),
    payoutToWinner: toBirr(game.prize),
    baseAmount: toBirr(minus(game.prize, game.bonus)),
    totalBonusAmount: toBirr(game.bonus),
    winBonuses: readJson(game, 'win_bonuses')?.map((bonus) => ({
      ...bonus,
      amount: toBirr(bonus.amount),
    })),
    commissionRate: rateToFraction(game.commission_rate),
    jackpotPool: toBirr(KINDS[game.kind].paysJackpot ? game.prize : pool),
    multiplier: game.multiplier === null ? undefined : rateToFraction(game.multiplier),
    clientSeed: readJson(game, 'client_seed'),
    deckId: game.deck_id,
    patterns: readJson(game, 'patterns'),
    isRedraw: game.is_redraw === 1,
    lastBallOnly: game.last_ball_only === 1,
    wholeBirrPrizes: game.whole_birr_prizes === 1,
    prizeTax: prizeTax && levyToWire(prizeTax),
  };
}

export function betOnWire(game: GameRow): { bettingAmount: number | number[] } {
  return { bettingAmount: readJson(game, 'card_bets')?.map(toBirr) ?? toBirr(game.bet) };
}

export function winnersOnWire(game: GameRow): AnswerOf<'endGame'>['winners'] {
  return readJson(game, 'winners').map(({ card, amount, tax }) => ({
    card,
    amount: toBirr(amount),
    tax: tax && toBirr(tax),
  }));
}
