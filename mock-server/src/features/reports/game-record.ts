import { ballLabel, cardToWire } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { seedHashOf } from '@bingo-hall/shared/draw';
import { faceOf, type Claim } from '@bingo-hall/shared/games';
import { toBirr } from '@bingo-hall/shared/money';
import { judge } from '@bingo-hall/shared/patterns';
import type { Db, GameRow } from '../../db/tables';
import { getAccount, nameOf } from '../../domain/accounts/accounts';
import { getDeck } from '../../domain/decks/decks';
import { gameRowOnWire } from '../../domain/games/game-row';
import { furthestCall, readRecord, type GameRecord } from '../../domain/games/record';
import { readJson } from '../../domain/games/stored-game';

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
    .select(['status', 'reason', 'answer'])
    .where('game_id', '=', game.id)
    .orderBy((eb) => eb('status', '=', 'refused'))
    .orderBy('created_at', 'desc')
    .executeTakeFirst();

  return {
    ...gameRowOnWire(game),
    admin: nameOf(await getAccount(db, game.hall_id)),
    endedAt: game.ended_at,
    patterns: record.plan.patterns.map(({ name }) => name),
    lastBallOnly: record.plan.lastBallOnly,
    seedHash: seedHashOf(game.server_seed),
    calledNumbers: record.plan.balls.slice(0, furthestCall(record)).map(ballLabel),
    events: eventsOf(record),
    winningCards:
      game.house_win && game.ended_at ? [await houseCardOf(db, record)] : winningCardsOf(record),
    ledger: entries.map(({ created_at, purpose, reason, amount }) => ({
      at: created_at,
      account: purpose.replace(/ .*/, ''),
      reason,
      amount: toBirr(amount),
    })),
    voidRequest,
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

function eventsOf({ rows, standing }: GameRecord): Report['events'] {
  const claims = [...standing.claims];
  return rows.flatMap(({ type, calls, card, happened_at: at }) => {
    if (type === 'called') return [];
    const claim = type === 'checked' ? claims.shift() : undefined;
    return {
      type,
      at,
      calls,
      card: card ?? undefined,
      outcome: claim && claimOutcomeOf(claim),
      isAfterEnd: claim?.isAfterEnd,
    };
  });
}

function winningCardsOf({ game, plan, standing }: GameRecord): Report['winningCards'] {
  const calls = standing.win?.calls ?? 0;
  return readJson(game, 'winners').map(({ card, amount }) => {
    const claim = standing.claims.find((each) => each.card === card && each.calls === calls);
    const cells = [...(claim?.verdict.line.cells ?? [])];
    return {
      ...cardToWire({ number: card, face: faceOf(plan, card) }),
      calls,
      cells,
      amount: toBirr(amount),
    };
  });
}

async function houseCardOf(
  db: Db,
  { game, plan }: GameRecord,
): Promise<Report['winningCards'][number]> {
  const face = faceOf({ cards: await getDeck(db, game.deck_id) }, game.winning_card);
  const { cells } = judge(face, plan.patterns, plan.balls).line;
  return {
    ...cardToWire({ number: game.winning_card, face }),
    calls: game.winning_calls,
    cells: [...cells],
    amount: 0,
  };
}
