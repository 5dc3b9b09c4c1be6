import { ENDPOINTS, type Endpoint, type EndpointName } from '@bingo-hall/shared/contract';

/**
 * A hall with full storage must still be able to finish a game or a shift, secure its account and sign in to
 * free space.
 */
const OPEN_WHEN_FULL: readonly EndpointName[] = [
  'postEvents',
  'isWinner',
  'endGame',
  'requestVoid',
  'reportScreen',
  'deliverGame',
  'deliverBatch',
  'renewReserve',
  'returnReserve',
  'login',
  'logout',
  'gate',
  'changePasscode',
  'changeOwnPassword',
  'changePersonalPassword',
  'updateCashier',
  'signInCashier',
  'closeOpenShift',
];

/** Whether a hall whose storage is full is refused this route. */
export function needsRoom(name: EndpointName): boolean {
  const { method }: Endpoint = ENDPOINTS[name];
  return (method === 'POST' || method === 'PUT') && !OPEN_WHEN_FULL.includes(name);
}
