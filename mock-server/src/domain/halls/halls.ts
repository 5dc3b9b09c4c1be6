import { BUILT_IN_DECK_ID } from '@bingo-hall/shared/cards';
import {
  DEFAULT_COMMISSION_RATE,
  DEFAULT_JACKPOT_RATE,
  DEFAULT_RULES,
  GAME_KINDS,
  isKindOffered,
  type GameKind,
  type HallRules,
} from '@bingo-hall/shared/games';
import { compiledOnce, only, queuedWrite, type Queued } from '../../db/compiled';
import { flag, type Db, type HallRow, type Trx } from '../../db/tables';

export async function createHall(trx: Trx, accountId: string, firstSeed: string): Promise<void> {
  await trx
    .insertInto('halls')
    .values({
      account_id: accountId,
      commission_rate: DEFAULT_COMMISSION_RATE,
      deck_id: BUILT_IN_DECK_ID,
      next_seed: firstSeed,
      games_started: 0,
      stored_bytes: 0,
      has_first_steps: 1,
      jackpot_enabled: 0,
      jackpot_rate: DEFAULT_JACKPOT_RATE,
      ...rulesToColumns(DEFAULT_RULES),
    })
    .execute();
}

const selectHall = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('halls').selectAll().where('account_id', '=', id),
);

export async function getHall(db: Db, id: string): Promise<HallRow> {
  return only(await selectHall(db, { id }));
}

export function updateHall(trx: Trx, id: string, changes: Partial<HallRow>): Promise<HallRow> {
  return trx
    .updateTable('halls')
    .set(changes)
    .where('account_id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

// An update that changes nothing, because SQLite has no `select for update`. It leaves the key
// alone, since setting that makes SQLite visit every row that refers to the hall.
const touchHall = (db: Db, { id }: { id: string }) =>
  db
    .updateTable('halls')
    .set((eb) => ({ games_started: eb.ref('games_started') }))
    .where('account_id', '=', id);
const touch = queuedWrite(touchHall);
const touchAndRead = compiledOnce((db, hall: { id: string }) => touchHall(db, hall).returningAll());

/**
 * Runs a hall's writes one at a time, so that no two use the same seed or pool. Take it before any
 * other lock.
 */
export async function lockHall(trx: Trx, id: string): Promise<HallRow> {
  return only(await touchAndRead(trx, { id }));
}

/** Takes the same lock before the transaction's next statement runs, and saves a round trip. */
export function queueHallLock(trx: Trx, id: string): Promise<Queued> {
  return touch(trx, { id });
}

export const moveOnToNextGame = queuedWrite(
  (db, { id, ...changes }: Pick<HallRow, 'next_seed' | 'games_started'> & { id: string }) =>
    db.updateTable('halls').set(changes).where('account_id', '=', id),
);

type StoredRules = HallRules &
  Required<Omit<HallRules, 'lateCards'>> & { allowedKinds: GameKind[] };

export function rulesOf(hall: HallRow): StoredRules {
  return {
    lastBallOnly: hall.last_ball_only === 1,
    multiplierRule: hall.multiplier_rule,
    wholeBirrPrizes: hall.whole_birr_prizes === 1,
    requiresCashier: hall.requires_cashier === 1,
    allowedKinds: hall.allowed_kinds
      ? (JSON.parse(hall.allowed_kinds) as GameKind[])
      : [...GAME_KINDS],
    jackpotNeedsOwner: hall.jackpot_needs_owner === 1,
    ...(hall.late_cards === 1 && { lateCards: true }),
  };
}

type RuleColumn =
  | 'last_ball_only'
  | 'multiplier_rule'
  | 'whole_birr_prizes'
  | 'requires_cashier'
  | 'allowed_kinds'
  | 'jackpot_needs_owner'
  | 'late_cards';

export function rulesToColumns(rules: HallRules): Pick<HallRow, RuleColumn> {
  const kinds = GAME_KINDS.filter((kind) => isKindOffered(kind, rules));
  return {
    last_ball_only: flag(rules.lastBallOnly),
    multiplier_rule: rules.multiplierRule,
    whole_birr_prizes: flag(rules.wholeBirrPrizes),
    requires_cashier: flag(rules.requiresCashier ?? false),
    // A hall that allows every kind gets those of a later release too.
    allowed_kinds: kinds.length === GAME_KINDS.length ? null : JSON.stringify(kinds),
    jackpot_needs_owner: flag(rules.jackpotNeedsOwner ?? false),
    late_cards: flag(rules.lateCards ?? false),
  };
}
