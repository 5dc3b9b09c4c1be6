import type { ScreenReport } from '@bingo-hall/shared/contract';
import { compiledOnce, only } from '../../db/compiled';
import type { Db, HallRow } from '../../db/tables';

export interface Room extends Pick<HallRow, 'deck_id' | 'games_started'> {
  /** Null while it is off. */
  readonly code: string | null;
  readonly name: string;
  readonly allowsAutoMarking: boolean;
  /** What the cashier's browser last reported, and when. */
  readonly screen: (ScreenReport & { readonly at: string }) | undefined;
}

const selectRoom = compiledOnce((db, { hallId }: { hallId: string }) =>
  db
    .selectFrom('halls')
    .innerJoin('accounts', 'accounts.id', 'halls.account_id')
    .leftJoin('rooms', 'rooms.hall_id', 'halls.account_id')
    .select(['room_code', 'deck_id', 'games_started', 'username'])
    .select(['name', 'allows_auto_marking', 'screen', 'shown_at'])
    .where('account_id', '=', hallId),
);

/** Every hall has one, which is off until it is given a code. */
export async function getRoom(db: Db, hallId: string): Promise<Room> {
  const { screen, shown_at: at, name, ...row } = only(await selectRoom(db, { hallId }));
  return {
    code: row.room_code,
    name: name?.length ? name : row.username,
    allowsAutoMarking: row.allows_auto_marking === 1,
    deck_id: row.deck_id,
    games_started: row.games_started,
    screen: screen && at ? { ...(JSON.parse(screen) as ScreenReport), at } : undefined,
  };
}

export async function findHallByCode(db: Db, code: string): Promise<string | undefined> {
  const halls = db.selectFrom('halls').select('account_id').where('room_code', '=', code);
  return (await halls.executeTakeFirst())?.account_id;
}
