import { ENDPOINTS, type Endpoint, type EndpointName } from '@bingo-hall/shared/contract';

/** These finish a game, protect the account, ask for help, or lead to where room can be made. */
const OPEN_WHEN_FULL: readonly EndpointName[] = [
  'postEvents',
  'isWinner',
  'endGame',
  'requestVoid',
  'login',
  'logout',
  'gate',
  'changePasscode',
  'changeOwnPassword',
];

/** Whether a hall whose storage is full is refused this route. */
export function needsRoom(name: EndpointName): boolean {
  const { method }: Endpoint = ENDPOINTS[name];
  return (method === 'POST' || method === 'PUT') && !OPEN_WHEN_FULL.includes(name);
}
