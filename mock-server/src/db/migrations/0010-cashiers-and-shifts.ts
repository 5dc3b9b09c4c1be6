import { sql, type Kysely } from 'kysely';
import { key, refersTo, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await addTables(db);
  await addColumns(db);
  await addIndexes(db);
  await keepVoidsOutOfLaterCloses(db);
}

async function addTables(db: Kysely<unknown>): Promise<void> {
  const ofHall = (table: string) =>
    db.schema
      .createTable(table)
      .addColumn('id', 'text', key)
      .addColumn('hall_id', 'text', refersTo('halls.account_id'))
      .addColumn('created_at', 'text', required);

  await ofHall('staff')
    .addColumn('name', 'text', required)
    .addColumn('pin_hash', 'text', required)
    .addColumn('is_active', 'integer', required)
    .addColumn('wrong_pins', 'integer', required)
    .addColumn('locked_until', 'text')
    .execute();

  await db.schema
    .createTable('hall_people')
    .addColumn('person_id', 'text', refersTo('accounts.id'))
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addPrimaryKeyConstraint('hall_people_key', ['person_id', 'hall_id'])
    .execute();

  await ofHall('shifts')
    .addColumn('number', 'integer', required)
    .addColumn('cashier_id', 'text')
    .addColumn('person_id', 'text', refersTo('accounts.id'))
    .addColumn('opening_cash', 'bigint', required)
    .addColumn('due_opening', 'bigint')
    .addColumn('totals_before', 'text', required)
    .addUniqueConstraint('shifts_by_number', ['hall_id', 'number'])
    .execute();

  await ofHall('till_movements')
    .addColumn('shift_id', 'text', refersTo('shifts.id'))
    .addColumn('position', 'integer', required)
    .addColumn('kind', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('note', 'text', required)
    .addColumn('game_id', 'text', (column) => column.references('games.id'))
    .addColumn('reverses_id', 'text', (column) => column.unique())
    .addColumn('is_automatic', 'integer', required)
    .addColumn('collection', 'text')
    .addColumn('cashier_id', 'text')
    .addColumn('person_id', 'text', refersTo('accounts.id'))
    .addUniqueConstraint('till_movements_by_shift', ['shift_id', 'position'])
    .execute();

  await db.schema
    .createTable('unsold_claims')
    .addColumn('game_id', 'text', refersTo('games.id'))
    .addColumn('card', 'integer', required)
    .addColumn('calls', 'integer', required)
    .addColumn('cashier_id', 'text')
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('unsold_claims_key', ['game_id', 'card', 'calls'])
    .execute();
}

async function addColumns(db: Kysely<unknown>): Promise<void> {
  const nullable = {
    text: `halls.allowed_kinds halls.open_shift_id tokens.cashier_id games.cashier_id games.shift_id
      games.settled_shift_id game_events.cashier_id requests.cashier_id shift_closes.shift_id
      shift_closes.cashier_id shift_closes.closed_by shift_closes.movements`,
    integer: 'tokens.finishes_up_to',
    bigint: 'shift_closes.opening_cash',
  };
  const zero = {
    integer: `halls.requires_cashier halls.jackpot_needs_owner games.has_unsold_claim
      shift_closes.is_uncounted`,
    bigint: `daily_totals.unsold_claims shift_closes.void_stakes shift_closes.void_prizes
      shift_closes.kept_stakes shift_closes.kept_prizes shift_closes.unended_prizes`,
  };
  for (const group of [nullable, zero]) {
    for (const [type, names] of Object.entries(group)) {
      for (const name of names.split(/\s+/)) {
        const [table = '', column = ''] = name.split('.');
        await db.schema
          .alterTable(table)
          .addColumn(column, sql.raw(type), group === zero ? zeroAtFirst : undefined)
          .execute();
      }
    }
  }
}

async function addIndexes(db: Kysely<unknown>): Promise<void> {
  const index = (name: string, table: string, ...columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns);
  const where = (condition: string) => sql.raw<boolean>(condition);

  await index('staff_by_hall', 'staff', 'hall_id').execute();
  await index('hall_people_by_hall', 'hall_people', 'hall_id').execute();
  // These are partial, so that a hall with no cashiers or shifts stores nothing for them.
  for (const column of ['shift_id', 'settled_shift_id']) {
    await index(`games_by_${column}`, 'games', column)
      .where(where(`${column} is not null`))
      .execute();
  }
  await index('games_by_cashier', 'games', 'cashier_id', 'day', 'number')
    .where(where('cashier_id is not null'))
    .execute();
  await index('games_with_unsold_claim', 'games', 'hall_id', 'day', 'number')
    .where(where('has_unsold_claim = 1'))
    .execute();
  await index('till_movements_by_game', 'till_movements', 'game_id')
    .where(where('game_id is not null'))
    .execute();
  for (const state of ['asked', 'disputed']) {
    await index(`collections_${state}`, 'till_movements', 'hall_id')
      .where(where(`collection = '${state}'`))
      .execute();
  }
}

/** A void of an earlier shift's game was taken off the close that followed it, which showed as over. */
export async function keepVoidsOutOfLaterCloses(db: Kysely<unknown>): Promise<void> {
  const voided = (column: string, condition = '1 = 1') =>
    sql.raw(`(select coalesce(sum(games.${column}), 0)
      from requests join games on games.id = requests.game_id
      where requests.hall_id = shift_closes.hall_id and requests.status = 'granted'
        and requests.answered_at <= shift_closes.closed_at and ${condition})`);
  const ofEarlierShift =
    'requests.answered_at > shift_closes.since and games.created_at <= shift_closes.since';
  await sql`update shift_closes set
    void_stakes = ${voided('stakes')}, void_prizes = ${voided('paid')},
    kept_stakes = ${voided('stakes', ofEarlierShift)},
    kept_prizes = ${voided('paid', ofEarlierShift)}`.execute(db);
}
