import { PASSWORD, SUPER_PASSWORD } from './server-process';

export const REGISTER = '/admin/canine/secure/register';
export const HALLS = '/admin/naan/all/protected';

const walletPath = ({ id }) => `/admin/arif/offense/${id}/update/wallet`;

/** ra-data-simple-rest's way: each part as JSON. */
export function listPath(path, parts) {
  const query = Object.entries(parts).map(([name, value]) => [
    name,
    name === 'after' ? value : JSON.stringify(value),
  ]);
  return `${path}?${new URLSearchParams(query)}`;
}

async function managerOf(api, username, password, base = '/api') {
  const manager = await api.signIn(username, password, base);
  return {
    ...manager,
    password,
    wallet: async () => (await manager.get('/admin/network/summary')).account.wallet,
    topUp: (to, amount, more = {}, headers?) =>
      manager.send('PUT', walletPath(to), { amount, username, password, ...more }, headers),
    grant: (request, more = {}) =>
      manager.send('POST', `/admin/requests/${request.id}/grant`, { password, ...more }),
  };
}

export function signInAsSuper(api, base?) {
  return managerOf(api, 'super', SUPER_PASSWORD, base);
}

let resellers = 0;

/** A reseller with a prefix of its own, under which `newHall` registers halls. */
export async function newReseller(api, initialWallet = 50_000) {
  const username = `agent-${++resellers}`;
  const prefix = `town${resellers}-`;
  const body = {
    username,
    password: PASSWORD,
    role: 'reseller',
    prefixes: [prefix],
    initialWallet,
  };
  await (await signInAsSuper(api)).post(REGISTER, body);
  let halls = 0;
  return {
    ...(await managerOf(api, username, PASSWORD)),
    prefix,
    newHall: (wallet?) => api.newHall(wallet, '/api', `${prefix}${++halls}`),
  };
}

export const askForVoid = (hall, game) =>
  hall.post(`/game/${game.gameId}/void-request`, { reason: 'Wrong bet' });

export const askForCredit = (hall, amount = 10_000) =>
  hall.post('/admin/credit-request', { amount, paymentMethod: 'telebirr', reference: 'TX1' });
