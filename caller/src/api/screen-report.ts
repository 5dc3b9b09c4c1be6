import type { RequestOf } from '@bingo-hall/shared/contract';
import { api } from '../session/session';

export type ScreenReport = RequestOf<'reportScreen'>['body'];

/** Gives false when the room has been switched off. */
export async function sendScreenReport(body: ScreenReport): Promise<boolean> {
  return (await api().call('reportScreen', { body })).isOn;
}
