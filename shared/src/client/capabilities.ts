import type { AnswerOf } from '../contract/schemas';
import { hasStatus, NetworkError } from './errors';

type Get = (name: 'capabilities' | 'validateToken') => Promise<{ answer: unknown }>;

/**
 * What the backend adds to the base API. A proxy that has lost its backend answers 404 too, so a
 * 404 means "nothing" only when it comes again after a route of the base API has answered.
 */
export async function fetchCapabilities(get: Get): Promise<readonly string[]> {
  async function ask(): Promise<readonly string[] | undefined> {
    try {
      return ((await get('capabilities')).answer as AnswerOf<'capabilities'>).capabilities;
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  const listed = await ask();
  if (listed) return listed;
  await get('validateToken').catch((error: unknown) => {
    if (!hasStatus(error, 400, 401, 403)) throw new NetworkError(error);
  });
  return (await ask()) ?? [];
}
