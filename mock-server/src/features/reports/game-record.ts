import { ballLabel, cardToWire, type Card } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { faceOf, type Claim } from '@bingo-hall/shared/games';
import { toBirr } from '@bingo-hall/shared/money';
import { judge } from '@bingo-hall/shared/patterns';
import { levyToWire } from '@bingo-hall/shared/tax';
import type { Db, GameRow } from '../../db/tables';
import { getAccount, nameOf } from '../../domain/accounts/accounts';
import { getDeck } from '../../domain/decks/decks';
import { gameRowOnWire } from '../../domain/games/game-row';
import { furthestCall, readRecord, type GameRecord } from '../../domain/games/record';
import { readJson } from '../../domain/games/stored-game';
import { answerableIn, namerFor, type CashierNamer } from '../../domain/staff/cashiers';

type Report = AnswerOf<'gameRecord'>;

/** Everything that an owner needs to settle a dispute about one game. */
export async function reportOnGame(db: Db, game: GameRow): Promise<Report> {
  const record = await readRecord(db, game);
  const entries = await db
    .selectFrom('ledger_entries')
    .selectAll()
    .where('game_id', '=', game.id)
    .orderBy('created_at')
    .orderBy('reason')
    .orderBy('amount')
    .execute();
  // A new request is allowed only after a refusal, so one that was not refused is the latest.
  const voidRequest = await db
    .selectFrom('requests')
    .select(['status', 'reason', 'answer', 'cashier_id'])
    .where('game_id', '=', game.id)
    .orderBy((eb) => eb('status', '=', 'refused'))
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  const unsold = await db
    .selectFrom('unsold_claims')
    .selectAll()
    .where('game_id', '=', game.id)
    .orderBy('calls')
    .orderBy('card')
    .execute();
  const cashierOf = await namerFor(db, [game, ...record.events, ...unsold, voidRequest ?? game]);
  const deck = await getDeck(db, game.deck_id);

  return {
    ...gameRowOnWire(game),
    cashier: cashierOf(game.cashier_id),
    admin: nameOf(await getAccount(db, game.hall_id)),
    endedAt: game.ended_at,
    patterns: record.plan.patterns.map(({ name }) => name),
    lastBallOnly: record.plan.lastBallOnly,
    seedHash: seedHashOf(game.server_seed),
    calledNumbers: record.plan.balls.slice(0, furthestCall(record)).map(ballLabel),
    events: eventsOf(record, cashierOf),
    unsoldClaims: unsold.map(({ created_at: at, calls, card, cashier_id }) => ({
      ...{ at, calls, card, cashier: cashierOf(cashier_id) },
      face: unsoldFaceOf(record, deck, card, calls),
    })),
    winningCards:
      game.house_win && game.ended_at ? [houseCardOf(record, deck)] : winningCardsOf(record),
    taxes: taxesOf(game),
    ledger: entries.map(({ created_at, purpose, reason, amount }) => ({
      at: created_at,
      account: purpose.replace(/ .*/, ''),
      reason,
      amount: toBirr(amount),
    })),
    offline: game.is_offline ? await offlineFactsOf(db, game) : undefined,
    voidRequest: voidRequest && {
      ...voidRequest,
      cashier: cashierOf(voidRequest.cashier_id) ?? undefined,
    },
  };
}

function taxesOf(game: GameRow): Report['taxes'] {
  const taxes = readJson(game, 'taxes');
  if (!taxes) return undefined;
  return Object.fromEntries(Object.entries(taxes).map(([base, levy]) => [base, levyToWire(levy)]));
}

async function offlineFactsOf(db: Db, game: GameRow): Promise<Report['offline']> {
  const row = await db
    .selectFrom('offline_games')
    .selectAll()
    .where('game_id', '=', game.id)
    .executeTakeFirstOrThrow();
  const answerable = { cashier_id: answerableIn(game, game.hall_id) };
  return {
    reserveId: row.reserve_id,
    sequence: row.sequence,
    arrivedAt: row.arrived_at,
    movedFrom: row.moved_from,
    isOverrun: row.is_overrun === 1,
    fromWallet: toBirr(row.from_wallet),
    isAccepted: game.answerable_id === null,
    answerable: (await namerFor(db, [answerable]))(answerable.cashier_id),
  };
}

function claimOutcomeOf({
  isWinner,
  isLate,
  isComplete,
}: Claim): Report['events'][number]['outcome'] {
  if (isWinner) return 'won';
  if (!isComplete) return 'incomplete';
  return isLate ? 'late' : 'houseWon';
}

function unsoldFaceOf(
  { plan }: GameRecord,
  deck: readonly Card[],
  card: number,
  calls: number,
): Report['unsoldClaims'][number]['face'] {
  const face = deck.find(({ number }) => number === card)?.face;
  if (!face) return 'notInDeck';
  return judge(face, plan.patterns, plan.balls.slice(0, calls)).isComplete
    ? 'complete'
    : 'incomplete';
}

function eventsOf({ events, standing }: GameRecord, cashierOf: CashierNamer): Report['events'] {
  const claims = [...standing.claims];
  return events.flatMap(({ type, calls, card, cashier_id, happenedAt }) => {
    if (type === 'called') return [];
    const claim = type === 'checked' ? claims.shift() : undefined;
    return {
      type,
      at: new Date(happenedAt).toISOString(),
      calls,
      card: card ?? undefined,
      outcome: claim && claimOutcomeOf(claim),
      isAfterEnd: claim?.isAfterEnd,
      cashier: cashierOf(cashier_id) ?? undefined,
    };
  });
}

function winningCardsOf({ game, plan, standing }: GameRecord): Report['winningCards'] {
  const calls = standing.win?.calls ?? 0;
  return readJson(game, 'winners').map(({ card, amount, tax }) => {
    const claim = standing.claims.find((each) => each.card === card && each.calls === calls);
    const cells = [...(claim?.verdict.line.cells ?? [])];
    return {
      ...cardToWire({ number: card, face: faceOf(plan, card) }),
      calls,
      cells,
      amount: toBirr(amount),
      tax: tax && toBirr(tax),
    };
  });
}

function houseCardOf(
  { game, plan }: GameRecord,
  deck: readonly Card[],
): Report['winningCards'][number] {
  const face = faceOf({ cards: deck }, game.winning_card);
  const { cells } = judge(face, plan.patterns, plan.balls).line;
  return {
    ...cardToWire({ number: game.winning_card, face }),
    calls: game.winning_calls,
    cells: [...cells],
    amount: 0,
  };
}
