import { createClient, hasStatus, type ApiClient } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { pageConfig } from '../platform/site';
import { fetchInTime } from '../session/session';

export interface GameAddress {
  readonly id: string;
  readonly deployment: Deployment;
}

/** Asks as a player does: with no token, whoever is signed in on this device. */
function playerClient({ deployment }: Pick<GameAddress, 'deployment'>): ApiClient {
  return createClient({
    config: pageConfig,
    deployment,
    fetch: fetchInTime,
    token: () => undefined,
  });
}

export async function fetchPublicUrl(
  game: Pick<GameAddress, 'deployment'>,
): Promise<string | undefined> {
  return (await playerClient(game).call('current')).publicUrl ?? undefined;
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
