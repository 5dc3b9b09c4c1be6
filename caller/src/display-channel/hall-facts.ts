import { room } from '../session/room';
import { username } from '../session/session';
import type { HallFacts } from './messages';

export function hallFacts(): HallFacts {
  return { hallName: room.value?.name ?? username.value, roomCode: room.value?.code };
}
