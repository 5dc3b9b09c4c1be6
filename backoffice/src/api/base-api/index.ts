import { ApiError, type AnyRequest, type ApiClient } from '@bingo-hall/shared/client';
import type { EndpointName } from '@bingo-hall/shared/contract';
import { session } from '../session';
import type { Adapters } from './adapter';
import { gameAdapters } from './games';
import { hallAdapters } from './halls';
import { oversightAdapters } from './oversight';
import { promotionAdapters } from './promotions';
import { totalAdapters } from './totals';

const ADAPTERS: Adapters = {
  ...gameAdapters,
  ...totalAdapters,
  ...promotionAdapters,
  ...hallAdapters,
  ...oversightAdapters,
};

/** The routes that the back office uses just as the base API has them. */
const UNCHANGED: readonly EndpointName[] = [
  ...(['login', 'current', 'stats', 'getCards'] as const),
  ...(['scheduleFreeGame', 'scheduleInBulk', 'scheduleAtRandom'] as const),
  ...(['moveFreeGame', 'cancelFreeGame', 'cancelAllFreeGames'] as const),
  ...(['createBonus', 'updateBonus', 'deleteBonus'] as const),
  ...(['createPreset', 'updatePreset'] as const),
  ...(['block', 'unblock', 'resetPassword', 'setCommission'] as const),
];

export function hasRoute(name: EndpointName): boolean {
  return UNCHANGED.includes(name) || name in ADAPTERS;
}

/** Answers one of our routes from a backend that has only the base API. One that it cannot is a 404. */
export async function sendToBase(
  client: ApiClient,
  name: EndpointName,
  request: AnyRequest,
): ReturnType<ApiClient['send']> {
  if (UNCHANGED.includes(name)) return client.send(name, request);
  const adapt = ADAPTERS[name];
  if (!adapt) throw new ApiError(404, { message: 'This backend does not offer that.' });

  const { token, body, query = {} } = request;
  const { answer, total } = await adapt({
    ...{ body, query, username: session().username },
    // Our routes know a hall by its token, where the base API's name it in the path.
    params: { adminId: session().adminId, ...request.params },
    ask: async (route, own) => (await client.send(route, { token, ...own })).answer as never,
  });
  return {
    ok: true,
    status: 200,
    answer,
    contentRange: total === undefined ? null : `items */${total}`,
  };
}
