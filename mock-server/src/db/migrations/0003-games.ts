import { sql, type Kysely } from 'kysely';
import { key, refersTo, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('games')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('number', 'integer', required)
    .addColumn('kind', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('day', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('ended_at', 'text')
    .addColumn('deck_id', 'text', refersTo('decks.id'))
    .addColumn('cards', 'text', required)
    .addColumn('card_count', 'integer', required)
    .addColumn('bet', 'bigint', required)
    .addColumn('card_bets', 'text')
    .addColumn('patterns', 'text', required)
    .addColumn('last_ball_only', 'integer', required)
    .addColumn('call_speed_ms', 'integer', required)
    .addColumn('lineup_hash', 'text', required)
    .addColumn('is_redraw', 'integer', required)
    .addColumn('commission_rate', 'integer', required)
    .addColumn('stakes', 'bigint', required)
    .addColumn('commission', 'bigint', required)
    .addColumn('prize', 'bigint', required)
    .addColumn('bonus', 'bigint', required)
    .addColumn('bonus_awards', 'text', required)
    .addColumn('is_free', 'integer', required)
    .addColumn('whole_birr_prizes', 'integer', required)
    .addColumn('to_pool', 'bigint', required)
    .addColumn('multiplier', 'integer')
    .addColumn('draw_version', 'integer', required)
    .addColumn('server_seed', 'text', required)
    .addColumn('client_seed', 'text', required)
    .addColumn('balls', 'text', required)
    .addColumn('house_cards', 'text', required)
    .addColumn('winning_calls', 'integer', required)
    .addColumn('winning_card', 'integer', required)
    .addColumn('house_win', 'integer', required)
    .addColumn('winners', 'text', required)
    .addColumn('paid', 'bigint', zeroAtFirst)
    .addColumn('is_unclaimed', 'integer', zeroAtFirst)
    .addColumn('has_withdrawn_win', 'integer', zeroAtFirst)
    .addColumn('has_late_win', 'integer', zeroAtFirst)
    .addColumn('has_claim_after_end', 'integer', zeroAtFirst)
    .addUniqueConstraint('games_by_number', ['hall_id', 'number'])
    .execute();

  const index = (name: string) => db.schema.createIndex(name).on('games').column('hall_id');
  await index('games_by_day').columns(['day', 'number']).execute();
  await index('games_by_kind').columns(['kind', 'day', 'number']).execute();
  await index('open_games_by_lineup')
    .column('lineup_hash')
    .where(sql<boolean>`status = 'pending'`)
    .execute();
  // Rare games are found without reading a hall's whole history.
  for (const [mark, condition] of Object.entries({
    open: "status = 'pending'",
    unclaimed: 'is_unclaimed = 1',
    redrawn: 'is_redraw = 1',
    withdrawn: 'has_withdrawn_win = 1',
    won_late: 'has_late_win = 1',
    claimed_after_end: 'has_claim_after_end = 1',
    free: 'is_free = 1',
    with_bonus: 'bonus > 0',
  })) {
    await index(`games_${mark}`)
      .columns(['day', 'number'])
      .where(sql.raw<boolean>(condition))
      .execute();
  }

  await db.schema
    .createTable('game_events')
    .addColumn('game_id', 'text', refersTo('games.id'))
    .addColumn('position', 'integer', required)
    .addColumn('caller_position', 'integer')
    .addColumn('type', 'text', required)
    .addColumn('calls', 'integer', required)
    .addColumn('card', 'integer')
    .addColumn('happened_at', 'text', required)
    .addColumn('received_at', 'text', required)
    .addPrimaryKeyConstraint('game_events_key', ['game_id', 'position'])
    .execute();
}
