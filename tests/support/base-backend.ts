import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { PASSCODE, ServerProcess } from './server-process';

const REWARD = '_id name bonusType bonusValue gameType minPlayers description maxBonusAmount';
const JACKPOT = 'jackpotEnabled jackpotContributionRate jackpotPool';
const CARD = 'paletteNumber numbers B I N G O';
const GAME = 'gameId createdAt bettingAmount numberOfPlayers status profit';
const MULTIPLIER_GAMES = `games totalGames totalProfit adminUsername ${GAME} id playingCards multiplier winnerCard payoutToWinner`;
const MULTIPLIER_STATS =
  'multiplierGamesStats totalGames totalBettingAmount totalPayoutToWinners totalProfit averageProfit';
const SCHEDULE = '_id scheduledDateTime status usedAt usedInGameId createdAt';
const LAST_GAME =
  '_id createdAt admin username bettingAmount numberOfPlayers payoutToWinner status gameType';

/** Each route of the base API, with the only fields that its answer has, at any depth. */
const ROUTES = {
  'POST /admin/login': 'token username adminId',
  'GET /admin/validate-token': 'valid',
  'GET /card/getCards': CARD,
  'GET /card/*': CARD,
  'GET /admin/jackpot-info': JACKPOT,
  'POST /admin/update-jackpot-settings': JACKPOT,
  'POST /game/start': `gameId gameType calledNumbers playingCards houseCards winningCalls winningCard houseWin
    payoutToWinner baseAmount totalBonusAmount commissionRate jackpotPool multiplier`,
  'POST /game/isWinner/*/*': 'isWinner',
  'POST /game/*/end': '',

  'GET /current': 'currentTime',
  'GET /admin/stats': 'statsByPeriod date profit totalGames totalProfit totalBetAmount wallet',
  'GET /admin/myGames': `games totalPages totalGames ${GAME} id payoutToWinner date players houseCardCount commissionRate isFreeGame`,
  'GET /admin/*/detailed-multiplier-games-info': MULTIPLIER_GAMES,
  'GET /admin/detailed-multiplier-games-info': MULTIPLIER_GAMES,
  'GET /admin/*/multiplier-profit-summary': 'dailyProfits date totalProfit gamesCount',
  'GET /admin/multiplier-profits':
    'adminsSummary id adminUsername totalProfit months month profit weeks week days date gamesCount',
  'GET /admin/multiplier-game-stats/*': MULTIPLIER_STATS,
  'GET /admin/all-multiplier-game-stats': '',
  'GET /admin/*/free-games-stats': 'date gamesCount totalBetAmount',
  'GET /bonus/daily-stats': 'date totalBonusAmount totalGames',
  'GET /admin/*/daily-house-profit-loss': 'dailyProfits date totalGames totalProfit',
  'GET /admin/*/detailed-house-games-info': `days date games ${GAME} houseCardCount`,
  'GET /admin/*/house-profit-summary': '',
  'GET /admin/house-game-stats/*': '',
  'GET /admin/jackpot-history': '_id createdAt payoutToWinner winnerCard',

  'GET /admin/free-game/schedules': SCHEDULE,
  'GET /admin/free-game/history': SCHEDULE,
  'POST /free-game/schedule': '',
  'PUT /free-game/schedule/*': '',
  'DELETE /free-game/schedule/*': '',
  'POST /free-game/bulk-schedule': '',
  'POST /free-game/random-schedule': '',
  'POST /admin/free-game/cancel-all': '',
  'GET /bonus/list': `${REWARD} startDateTime endDateTime triggerType triggerValue dailyBonusLimit
    distributedCount bonusPool remainingBonusPool minBonusAmount`,
  'GET /bonus/presets': `${REWARD} presetCategory isGlobalPreset presetPriority isActive`,
  'GET /bonus/bonus-games':
    'gameId date baseAmount totalBonusAmount appliedBonuses bonusAmount bonusType bonusValue',
  'POST /bonus/create': '',
  'PUT /bonus/*': '',
  'DELETE /bonus/*': '',
  'POST /bonus/preset': '',
  'PUT /bonus/preset/*': '',
  'PUT /bonus/preset/*/toggle': '',

  'GET /admin/naan/all/protected': `_id username wallet totalProfit lastLoginTime isBlocked commissionRate statsByPeriod date
    profit gamesToday weekProfit monthProfit avgMonthProfit avgAllTimeProfit last12MonthsProfits last12WeeksProfits month week`,
  'POST /admin/*/block': '',
  'POST /admin/*/unblock': '',
  'POST /admin/change-password': '',
  'PUT /admin/arif/offense/*/update/wallet': '',
  'PUT /admin/*/commission-rate': '',
  'POST /admin/canine/secure/register': '',
  'GET /admin/last-games': LAST_GAME,
  'GET /admin/*/last-games': LAST_GAME,
  'GET /admin/transactions': '_id date amount toAdmin username',
  'GET /inspect/inspect-attempts':
    '_id timestamp adminUsername detectionMethod ipAddress userAgent',
};

const QUERIES = { '/admin/myGames': ['page'], '/bonus/daily-stats': ['startDate', 'endDate'] };
const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': 'GET, POST, PUT, DELETE',
  'access-control-allow-headers': 'content-type, authorization, x-api-key',
};

/**
 * A backend with only the base API, made by hiding all that ours adds, and the apps hosted apart
 * from it. `strays` gathers what the apps asked of it that it does not have.
 */
export async function hostAppsOnBaseBackend(real: ServerProcess) {
  const strays = [] as string[];
  const usernames = new Map<string, string>();
  const ask = (url: string, method: string, authorization = '', body?: string) =>
    fetch(real.url + url, {
      method,
      body: body || undefined,
      headers: { authorization, 'content-type': 'application/json' },
    });

  /** Such a backend has no gates, so this passes ours unseen. */
  async function pastGate(base: string, path: string, authorization: string) {
    const feature = path.includes('free-game') ? 'free-games' : 'bonuses';
    const username = usernames.get(authorization);
    const passed = await ask(
      `${base}/admin/gate`,
      'POST',
      authorization,
      JSON.stringify({ feature, username, passcode: PASSCODE }),
    );
    return `Bearer ${(await passed.json()).token}`;
  }

  async function answer(method: string, url: URL, authorization: string, body: string) {
    const [, base, path] = /^((?:\/v2)?\/api)(.*)/.exec(url.pathname);
    const route = Object.keys(ROUTES).find((each) =>
      new RegExp(`^${each.replaceAll('*', '[^/]+')}$`).test(`${method} ${path}`),
    );
    const unknown = [...url.searchParams.keys()].filter((name) => !QUERIES[path]?.includes(name));
    if (path !== '/capabilities' && (!route || unknown.length > 0))
      strays.push(`${method} ${path} ${unknown}`);
    if (!route) return { status: 404, json: '{"message":"Not found"}' };

    let reply = await ask(url.pathname + url.search, method, authorization, body);
    let json = await reply.json();
    if (json.code === 'gateNeeded') {
      reply = await ask(
        url.pathname + url.search,
        method,
        await pastGate(base, path, authorization),
        body,
      );
      json = await reply.json();
    }
    if (json.token) usernames.set(`Bearer ${json.token}`, json.username);
    const fields = reply.ok ? ROUTES[route].split(/\s+/) : ['message'];
    // What the base API says of End's answer is only that nothing reads it.
    if (reply.ok && route === 'POST /game/*/end') return { status: 200, json: 'Game ended' };
    return {
      status: reply.status,
      json: ROUTES[route] || !reply.ok ? JSON.stringify(json, fields) : '{}',
    };
  }

  const backend = createServer(async (request, response) => {
    if (request.method === 'OPTIONS') return response.writeHead(204, CORS).end();
    const url = new URL(request.url, real.url);
    const { status, json } = await answer(
      request.method,
      url,
      request.headers.authorization,
      await text(request),
    );
    response.writeHead(status, { ...CORS, 'content-type': 'application/json' }).end(json);
  }).listen(0, '127.0.0.1');
  await once(backend, 'listening');

  const origin = `http://127.0.0.1:${(backend.address() as AddressInfo).port}`;
  const apps = await new ServerProcess().start('apps', `${origin}/api`, `${origin}/v2/api`);
  return {
    url: apps.url,
    strays,
    async dispose() {
      backend.close().closeAllConnections();
      await apps.dispose();
    },
  };
}
