import { randomUUID } from 'node:crypto';
import { addisDay } from '@bingo-hall/shared/calendar';
import type { Card } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { draw, DRAW_VERSION, seedHashOf, type DrawTerms } from '@bingo-hall/shared/draw';
import { betsOf, priceGame, refuseOrder } from '@bingo-hall/shared/games';
import type { GameOrder, Price } from '@bingo-hall/shared/games';
import { sum, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import { randomHex } from '../auth/secrets';
import { awardsFor, payBonuses, type BonusAward } from '../bonuses/awards';
import { openOffers } from '../bonuses/offers';
import { getDeck, splitDeck } from '../cards/decks';
import { compiledOnce, only } from '../db/compiled';
import { flag, type GameRow, type HallRow, type Trx } from '../db/tables';
import { dueFreeGame, useFreeGame } from '../free-games/schedule';
import type { CallTo } from '../http/call';
import { Refused, refuseIf } from '../http/refused';
import { getJackpot, liftJackpotHold, moveJackpotAtStart } from '../jackpots/pool';
import { ledgerAccount, transfer } from '../ledger/ledger';
import { lockHall, moveOnToNextGame, rulesOf } from '../operators/halls';
import { findPatterns } from '../patterns/hall-patterns';
import { countGame } from '../reports/daily-totals';
import { raiseAlert } from '../requests/alerts';
import { isRedraw, lineupHashOf } from './redraws';
import { insertGame } from './stored-game';
import { gameOnWire } from './wire';

type StartCall = CallTo<'startGame'>;

const selectBlock = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('accounts').select('blocked_by').where('id', '=', id),
);

export async function startGame(trx: Trx, call: StartCall): Promise<AnswerOf<'startGame'>> {
  const { actor, now, body } = call;
  const hall = await lockHall(trx, actor.id);
  const order = orderOf(body, await findPatterns(trx, actor.id, body.winningPatterns));
  const lineupHash = lineupHashOf(order);
  const [account, deck, jackpot, freeGame, offers, isSecondTry] = await Promise.all([
    selectBlock(trx, { id: actor.id }).then(only),
    getDeck(trx, hall.deck_id),
    getJackpot(trx, hall),
    dueFreeGame(trx, actor.id, now),
    openOffers(trx, actor.id, now),
    isRedraw(trx, hall, lineupHash),
  ]);

  // The door let the request in before its body had come, and a block may have come since.
  if (account.blocked_by) throw new Refused(refusal('accountBlocked'), 403);
  refuseIf(refuseOrder(order, { deckNumbers: new Set(deck.map((card) => card.number)), jackpot }));
  if (body.seedHash !== undefined && body.seedHash !== seedHashOf(hall.next_seed)) {
    throw new Refused(refusal('staleSeed'), 409);
  }
  if (order.kind === 'jackpot') await liftJackpotHold(trx, hall, actor.gate);

  const bets = betsOf(order);
  const terms = { commissionRate: hall.commission_rate, jackpot, rules: rulesOf(hall) };
  const price = priceGame(order.kind, bets, { ...terms, isFreeGameDue: freeGame !== undefined });
  const sale = { base: price.prize, bet: bets[0] ?? ZERO, cardCount: bets.length };
  const awards = price.canCarryBonus ? awardsFor(offers, sale) : [];

  const game: GameRow = {
    lineup_hash: lineupHash,
    is_redraw: flag(isSecondTry),
    ...openColumns(call, hall, order),
    ...moneyColumns(hall, bets, price, awards),
    ...drawColumns(hall, order, deck, body.clientSeed),
  };

  await transfer(trx, {
    from: ledgerAccount(actor.id, 'wallet'),
    to: ledgerAccount(actor.id, 'commission'),
    amount: game.commission,
    reason: 'commission',
    gameId: game.id,
    at: now,
    mayOverdraw: actor.role === 'super',
  });
  await moveJackpotAtStart(trx, game, now);
  await insertGame(trx, game);
  await payBonuses(trx, game, now);
  if (freeGame && price.isFree) await useFreeGame(trx, freeGame, game);
  await moveOnToNextGame(trx, { id: actor.id, next_seed: randomHex(), games_started: game.number });
  await countGame(trx, game);
  if (game.is_redraw) await raiseAlert(trx, 'redraw', game, now);
  await audit(trx, call, 'start-game', { gameId: game.id, commission: toBirr(game.commission) });

  return gameOnWire(game, sum([jackpot.pool, game.to_pool]));
}

function orderOf(body: StartCall['body'], patterns: Pattern[]): GameOrder {
  const { gameType: kind, cardPaletteNumbers: cards, houseCardCount } = body;
  if (kind === 'house' && (houseCardCount ?? cards.length) !== cards.length) {
    throw new Refused(`houseCardCount: must equal the number of cards sold, ${cards.length}`);
  }
  return { kind, cards, betBirr: body.bettingAmount ?? undefined, patterns };
}

function openColumns({ now, body }: StartCall, hall: HallRow, order: GameOrder) {
  return {
    id: randomUUID(),
    hall_id: hall.account_id,
    number: hall.games_started + 1,
    kind: order.kind,
    status: 'pending',
    day: addisDay(now),
    created_at: now.toISOString(),
    ended_at: null,
    device_id: null,
    deck_id: hall.deck_id,
    cards: JSON.stringify(order.cards),
    card_count: order.cards.length,
    last_ball_only: hall.last_ball_only,
    call_speed_ms: body.callSpeed,
    winners: '[]',
    paid: ZERO,
    is_unclaimed: 0,
    has_withdrawn_win: 0,
    has_late_win: 0,
    has_claim_after_end: 0,
  } satisfies Partial<GameRow>;
}

function moneyColumns(hall: HallRow, bets: Santim[], price: Price, awards: BonusAward[]) {
  const hasBetPerCard = price.multiplier !== undefined;
  const bonus = sum(awards.map(({ amount }) => amount));
  return {
    bet: hasBetPerCard ? ZERO : (bets[0] ?? ZERO),
    card_bets: hasBetPerCard ? JSON.stringify(bets) : null,
    commission_rate: hall.commission_rate,
    stakes: price.stakes,
    commission: price.commission,
    prize: sum([price.prize, bonus]),
    bonus,
    bonus_awards: JSON.stringify(awards),
    is_free: flag(price.isFree),
    whole_birr_prizes: hall.whole_birr_prizes,
    to_pool: price.toPool,
    pool_owed: ZERO,
    multiplier: price.multiplier ?? null,
  } satisfies Partial<GameRow>;
}

function drawColumns(hall: HallRow, order: GameOrder, deck: Card[], clientSeed: string) {
  const { sold, unsold } = splitDeck(deck, order.cards);
  const terms: DrawTerms = {
    serverSeed: hall.next_seed,
    clientSeed,
    kind: order.kind,
    patterns: order.patterns,
    cards: sold,
    unsoldCards: order.kind === 'house' ? unsold : [],
  };
  const drawn = draw(terms);
  return {
    draw_version: DRAW_VERSION,
    server_seed: terms.serverSeed,
    client_seed: JSON.stringify(clientSeed),
    patterns: JSON.stringify(terms.patterns),
    balls: JSON.stringify(drawn.balls),
    house_cards: JSON.stringify(drawn.houseCards),
    winning_calls: drawn.winningCalls,
    winning_card: drawn.winningCard,
    house_win: flag(drawn.houseWin),
  } satisfies Partial<GameRow>;
}
