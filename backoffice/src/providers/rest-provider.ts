import type { Deployment } from '@bingo-hall/shared/sites';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import { IS_HALL, sendSignedIn, type SentRequest } from '../api';
import { HALL_SOURCES } from './hall-sources';
import { NETWORK_SOURCES } from './network-sources';
import type { Source } from './sources';

export const SOURCES: Partial<Record<string, Source>> = IS_HALL ? HALL_SOURCES : NETWORK_SOURCES;

const ACTIONS = { POST: 'create', PUT: 'update', DELETE: 'delete' } as const;

export function sourceOf(resource: string): Source {
  const source = SOURCES[resource];
  if (!source) throw new Error(`${resource} has no records`);
  return source;
}

/**
 * One deployment as a simple REST API. Our routes do not have REST's paths, so each request is
 * passed to the route that the resource's source names, with `extra` added to it.
 */
export function restProvider(deployment: Deployment, extra: SentRequest = {}): DataProvider {
  return simpleRestProvider('', async (url: string, { method, body } = {}) => {
    const { pathname, searchParams } = new URL(url, location.origin);
    const [resource = '', id = ''] = pathname.slice(1).split('/').map(decodeURIComponent);
    const reading = id ? 'one' : 'list';
    const route = sourceOf(resource)[method ? ACTIONS[method as keyof typeof ACTIONS] : reading];
    if (!route) throw new Error(`${resource} has no route for ${method ?? 'GET'}`);

    const { answer, contentRange } = await sendSignedIn(deployment, route, {
      ...extra,
      params: { id, gameId: id },
      query: { ...Object.fromEntries(searchParams), ...extra.query },
      body: typeof body === 'string' ? JSON.parse(body) : undefined,
    });
    const headers = new Headers({ 'Content-Range': contentRange ?? '' });
    return { status: 200, headers, body: '', json: answer };
  });
}
