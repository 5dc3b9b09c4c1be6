import { json } from '../storage/stored';
import { storedPerHall } from './per-hall';

export interface Room {
  readonly code: string;
  readonly name: string;
}

/** Undefined while it is off. It is kept, since the live screen does not ask for the hall's terms. */
export const room = storedPerHall<Room | undefined>(
  'room',
  json((value): value is Room => typeof (value as Room).code === 'string'),
  undefined,
);
