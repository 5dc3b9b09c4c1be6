import type { IncomingHttpHeaders } from 'node:http';
import { canAccess, isGatedFeature } from '@bingo-hall/shared/access';
import { ENDPOINTS, type EndpointName } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Db } from '../db/tables';
import { findSession, type Session } from '../domain/auth/tokens';
import type { Actor } from '../domain/context/actor';
import { Refused } from '../plumbing/http/refused';

interface Admission {
  readonly name: EndpointName;
  readonly apiKey: string | undefined;
  readonly now: Date;
}

// A client that builds the header from empty storage sends "Bearer null".
const BEARER = /^Bearer +(?!null$|undefined$)(\S+)$/i;

const FINISHING: readonly EndpointName[] = [
  'takeOver',
  'postEvents',
  'isWinner',
  'endGame',
  'requestVoid',
  'reportInspection',
];

/** A blocked hall may still look, and finish an open game. A blocked reseller may only leave. */
function isOpenToBlocked({ role }: Actor, name: EndpointName): boolean {
  const { method, right } = ENDPOINTS[name];
  if (right === 'public' || name === 'logout') return true;
  return role === 'operator' && (method === 'GET' || FINISHING.includes(name));
}

/** Finds who is asking, and refuses anyone without the right. */
export async function admit(
  db: Db,
  headers: IncomingHttpHeaders,
  { name, apiKey, now }: Admission,
): Promise<Session | undefined> {
  const { right } = ENDPOINTS[name];
  if (apiKey !== undefined && headers['x-api-key'] !== apiKey) {
    throw new Refused(refusal('wrongApiKey'), 401);
  }
  const token = BEARER.exec(headers.authorization ?? '')?.[1];
  const session = token === undefined ? undefined : await findSession(db, token, now);
  const actor = session?.actor;

  if (actor?.isBlocked && !isOpenToBlocked(actor, name)) {
    throw new Refused(refusal('accountBlocked'), 403);
  }

  const isStaleToken = token !== undefined && !actor;
  const isAllowed = canAccess(actor?.role, right, actor?.gate?.feature);
  if (isAllowed && !(isStaleToken && right === 'optional-sign-in')) return session;
  if (!actor) throw new Refused(refusal('notSignedIn'), 401);
  throw new Refused(refusal(isGatedFeature(right) ? 'gateNeeded' : 'notAllowed'), 403);
}
