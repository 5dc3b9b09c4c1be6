import { createClient, hasStatus, type ApiClient } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { pageConfig } from '../platform/site';
import { fetchInTime } from '../session/session';
import type { GameAddress } from '../proof-link/address';

/** Asks as a player does: with no token, whoever is signed in on this device. */
export function playerClient({ deployment }: GameAddress): ApiClient {
  return createClient({
    config: pageConfig,
    deployment,
    fetch: fetchInTime,
    token: () => undefined,
  });
}

export async function fetchProof(
  game: GameAddress,
): Promise<AnswerOf<'proof'> | 'notEnded' | 'notFound'> {
  try {
    return await playerClient(game).call('proof', { params: { gameId: game.id } });
  } catch (error) {
    if (hasStatus(error, 400)) return 'notEnded';
    if (hasStatus(error, 404)) return 'notFound';
    throw error;
  }
}
