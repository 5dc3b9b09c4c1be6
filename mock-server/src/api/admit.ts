import { belongsToHall, isGatedFeature, isPersonRole, mayCall } from '@bingo-hall/shared/access';
import { ENDPOINTS, type Endpoint, type EndpointName } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../db/tables';
import { findSignIn, type SignIn } from '../domain/auth/tokens';
import type { Actor } from '../domain/context/actor';
import { getGame } from '../domain/games/stored-game';
import { bearerOf } from '../plumbing/http/bearer';
import { Refused } from '../plumbing/http/refused';
import { chooseHall, type Session } from './choose-hall';

interface Admission {
  readonly name: EndpointName;
  readonly apiKey: string | undefined;
  readonly now: Date;
}

/** The parts of a request that have yet to be checked against its schema. */
type Unread = Partial<Record<string, unknown>>;

const FINISHING: readonly EndpointName[] = [
  'getGame',
  'takeOver',
  'postEvents',
  'isWinner',
  'endGame',
  'requestVoid',
  'reportInspection',
  'reportScreen',
];
const WINDING_UP: readonly EndpointName[] = [
  ...FINISHING,
  'gate',
  'updateCashier',
  'removePerson',
  'closeRoom',
  'renewReserve',
  'returnReserve',
  'signInCashier',
  'moveCash',
  'closeOpenShift',
  'answerCollection',
];

/** A blocked hall may still look, finish an open game, close its till and send staff away. A blocked reseller may only leave. */
function isOpenToBlocked({ role }: Actor, name: EndpointName): boolean {
  const { method, right } = ENDPOINTS[name];
  if (right === 'public' || name === 'logout') return true;
  return belongsToHall(role) && (method === 'GET' || WINDING_UP.includes(name));
}

/** A cashier who has been signed out may finish the games that had begun by then, and nothing else. */
async function isOpenToSignedOut(
  db: Db,
  { actor, finishesUpTo = Infinity }: SignIn,
  name: EndpointName,
  { gameId }: Unread,
): Promise<boolean> {
  if (ENDPOINTS[name].right === 'public' || name === 'logout') return true;
  if (!FINISHING.includes(name)) return false;
  if (typeof gameId !== 'string') return true;
  const { number, status } = await getGame(db, gameId, actor.person.id);
  // Wrong setup ends its game first, so the last game may be over when its void is asked for.
  const isOld = name === 'requestVoid' && status !== 'pending' && number < finishesUpTo;
  return number <= finishesUpTo && !isOld;
}

/** The list of games is let through, since its route still gives the few that setup needs. */
function showsHiddenTakings({ isHeldToTill, gate }: Actor, name: EndpointName): boolean {
  const { takingsGate }: Endpoint = ENDPOINTS[name];
  return isHeldToTill && !!takingsGate && takingsGate !== gate?.feature && name !== 'myGames';
}

/** Finds who is asking and about which hall, and refuses anyone without the right. */
export async function admit(
  db: Db,
  request: FastifyRequest,
  { name, apiKey, now }: Admission,
): Promise<Session | undefined> {
  const { headers } = request;
  const params = request.params as Unread;
  const query = request.query as Unread;
  const endpoint: Endpoint = ENDPOINTS[name];
  const { right } = endpoint;
  if (endpoint.isForRoom) return undefined;
  if (apiKey !== undefined && headers['x-api-key'] !== apiKey) {
    throw new Refused(refusal('wrongApiKey'), 401);
  }
  const token = bearerOf(request);
  const signIn = token === undefined ? undefined : await findSignIn(db, token, now);
  if (!signIn) {
    if (right === 'public' || (right === 'optional-sign-in' && token === undefined))
      return undefined;
    throw new Refused(refusal('notSignedIn'), 401);
  }
  if (signIn.finishesUpTo !== undefined && !(await isOpenToSignedOut(db, signIn, name, params))) {
    throw new Refused(refusal('cashierSignedOut'), 401);
  }

  const { role, gate } = signIn.actor;
  const isAllowed = mayCall(role, endpoint, gate?.feature);
  if (!isAllowed && isPersonRole(role)) throw new Refused(refusal('notAllowed'), 403);
  const session = chooseHall(signIn, endpoint, params.adminId ?? query.adminId);
  const { actor } = session;
  if (actor.isBlocked && !isOpenToBlocked(actor, name)) {
    throw new Refused(refusal('accountBlocked'), 403);
  }
  if (!isAllowed) {
    throw new Refused(refusal(isGatedFeature(right) ? 'gateNeeded' : 'notAllowed'), 403);
  }
  if (showsHiddenTakings(actor, name)) throw new Refused(refusal('takingsHidden'), 403);
  return session;
}
