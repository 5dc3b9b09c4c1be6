import { createClient, hasStatus } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { pageConfig } from '../app/site';
import { fetchInTime } from '../session/session';
import type { GameAddress } from './address';

/** Asked as a player asks it: with no token, whoever is signed in on this device. */
export async function fetchProof(
  game: GameAddress,
): Promise<AnswerOf<'proof'> | 'notEnded' | 'notFound'> {
  const client = createClient({
    config: pageConfig,
    deployment: game.deployment,
    fetch: fetchInTime,
    token: () => undefined,
  });
  try {
    return await client.call('proof', { params: { gameId: game.id } });
  } catch (error) {
    if (hasStatus(error, 400)) return 'notEnded';
    if (hasStatus(error, 404)) return 'notFound';
    throw error;
  }
}
