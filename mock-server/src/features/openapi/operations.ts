import { canAccess, isGatedFeature, mayCall, ROLES, type Right } from '@bingo-hall/shared/access';
import { ENDPOINTS, SCHEMAS } from '@bingo-hall/shared/contract';
import type { Endpoint, EndpointName, RouteSchema } from '@bingo-hall/shared/contract';
import type { RouteOptions } from 'fastify';
import { z } from 'zod';

const refusal = z.looseObject({ message: z.string() });

function whoMay(endpoint: Endpoint): string {
  const { right, checksSecret, isForRoom } = endpoint;
  if (isForRoom) return "Anyone with the room's code may call it, with no API key.";
  if (checksSecret) return "Needs the reserve's `secret`. For one game, the hall's token will do.";
  if (right === 'public') return 'Anyone may call it.';
  if (right === 'optional-sign-in')
    return 'Anyone may call it. A token that has run out is refused.';
  const roles = ROLES.filter((role) => mayCall(role, endpoint)).join(', ');
  const gate = isGatedFeature(right) ? ", and a hall's token from `POST /admin/gate` for it" : '';
  return `Needs the right \`${right}\`, which these have: ${roles}${gate}.`;
}

function hallNotes({ right, needsNoHall, takingsGate }: Endpoint): string[] {
  const isOfHall = right !== 'public' && !needsNoHall && canAccess('owner', right);
  return [
    ...(isOfHall ? ['A person with several halls names one with `?adminId=`.'] : []),
    ...(takingsGate
      ? ["Where the hall requires cashiers, the hall's own token needs the settings gate."]
      : []),
  ];
}

/** The ways to be let in: any one will do. */
function securityOf(right: Right, hasApiKey: boolean): Record<string, string[]>[] {
  const stranger: Record<string, string[]> = hasApiKey ? { apiKey: [] } : {};
  const signedIn = { ...stranger, token: [] };
  if (right === 'public') return hasApiKey ? [stranger] : [];
  return right === 'optional-sign-in' ? [stranger, signedIn] : [signedIn];
}

/** Every route of the contract, with the schemas that the server checks it by. */
export function describeRoutes(hasApiKey: boolean): Omit<RouteOptions, 'handler'>[] {
  return (Object.keys(ENDPOINTS) as EndpointName[]).map((name) => {
    const endpoint: Endpoint = ENDPOINTS[name];
    const { method, path, right } = endpoint;
    const { params, query, body, response }: RouteSchema = SCHEMAS[name];
    const schema = {
      operationId: name,
      summary: name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
      description: [whoMay(endpoint), ...hallNotes(endpoint)].join(' '),
      tags: [right],
      security: securityOf(right, hasApiKey && !endpoint.isForRoom),
      ...(params && { params }),
      ...(query && { querystring: query }),
      ...(body && { body }),
      response: {
        200: response,
        '4xx': refusal.describe('Refused. The message says why.'),
        503: refusal.describe('The database is away, or its disk is full.'),
      },
    };
    return { method, url: path, schema };
  });
}
