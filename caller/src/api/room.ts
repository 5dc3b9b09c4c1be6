// What a television or a phone asks for. It has a room's code and no sign-in.
import type { Card } from '@bingo-hall/shared/cards';
import { createClient, hasStatus, type ApiClient } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { deploymentOfCode } from '@bingo-hall/shared/room';
import { pageConfig } from '../platform/site';
import { clipBytes } from './clip-bytes';

function clientFor(code: string): ApiClient {
  return createClient({
    config: pageConfig,
    deployment: deploymentOfCode(code),
    fetch: (url, init) => fetch(url, init),
    token: () => undefined,
  });
}

export function streamUrl(code: string): string {
  return `${pageConfig.apiUrls[deploymentOfCode(code)] ?? ''}/hall/${code}/live`;
}

export type StreamRefusal = 'wrongCode' | 'tooManyTries' | 'roomFull';

/** An `EventSource` does not say why it was turned away. Undefined when the server did not refuse. */
export async function whyRefused(code: string): Promise<StreamRefusal | undefined> {
  const request = new AbortController();
  try {
    const answer = await fetch(streamUrl(code), { signal: request.signal });
    if (answer.status === 404) return 'wrongCode';
    if (answer.status !== 429) return undefined;
    return answer.headers.has('Retry-After') ? 'tooManyTries' : 'roomFull';
  } catch {
    return undefined;
  } finally {
    request.abort();
  }
}

export function fetchFaces(
  code: string,
  numbers: readonly number[],
): Promise<{ deckId: string; cards: Card[] }> {
  const query = { numbers: numbers.join() };
  return clientFor(code).call('roomCards', { params: { code }, query });
}

/** Gives the clip as an address that an audio element can play. */
export async function fetchRoomClip(code: string, id: string, clip: string): Promise<string> {
  const { audio } = await clientFor(code).call('roomClip', { params: { code, id, clip } });
  return URL.createObjectURL(new Blob([clipBytes(audio)]));
}

/** Undefined until the game's End has reached the server. */
export function fetchRoomProof(
  code: string,
  gameId: string,
): Promise<AnswerOf<'proof'> | undefined> {
  return clientFor(code)
    .call('proof', { params: { gameId } })
    .catch((error: unknown) => {
      if (!hasStatus(error, 400, 404)) throw error;
      return undefined;
    });
}
