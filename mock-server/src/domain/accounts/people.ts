import type { AccountRow, Db, HallRow } from '../../db/tables';

export type HallOfPerson = Pick<AccountRow, 'id' | 'username' | 'blocked_by'> &
  Pick<HallRow, 'stored_bytes' | 'room_code'>;

export function hallsOfPerson(db: Db, personId: string): Promise<HallOfPerson[]> {
  return db
    .selectFrom('hall_people')
    .innerJoin('accounts', 'accounts.id', 'hall_people.hall_id')
    .innerJoin('halls', 'halls.account_id', 'hall_people.hall_id')
    .select(['accounts.id', 'username', 'blocked_by', 'stored_bytes', 'room_code'])
    .where('person_id', '=', personId)
    .orderBy('username_key')
    .execute();
}
