import * as server from '../api/till';
import { reserve } from '../hall/reserve';

/** A laptop with a reserve carries the till on while the line is down. */
export function tillSource(): server.TillSource {
  return reserve.peek()?.till ?? server;
}
