import type { Adapted, Adapters, Exchange } from './adapter';
import { dayOf, filterOf, gameOf, pageOfGames, rangeOf, type Game } from './lists';

const PAGE_LIFE_MS = 60_000;

/** Load More and an export ask for the same early pages again and again. A new game shifts them all. */
let held = { totalGames: 0, since: 0, pages: new Map<number, Game[]>() };

/** Reads the pages, newest first, only as far as it has to. */
async function recentGames({ ask, query }: Exchange): Promise<{ answer: Game[]; total: number }> {
  const { startDate, endDate } = filterOf(query);
  const isFiltered = Boolean(startDate ?? endDate);
  const { totalPages, totalGames, games: newest } = await ask('myGames', { query: { page: '1' } });
  if (totalGames !== held.totalGames || Date.now() - held.since > PAGE_LIFE_MS)
    held = { totalGames, since: Date.now(), pages: new Map() };
  const { pages } = held;
  const games = newest.map(gameOf);

  function isEnough(): boolean {
    const oldest = games.at(-1);
    if (isFiltered) return !oldest || dayOf(oldest.createdAt) < (startDate ?? '');
    const cursor = games.findIndex(({ _id }) => _id === query.after);
    return (!query.after || cursor >= 0) && games.length > cursor + 1 + rangeOf(query)[1];
  }
  for (let page = 2; page <= totalPages && !isEnough(); page++) {
    const more =
      pages.get(page) ??
      (await ask('myGames', { query: { page: String(page) } })).games.map(gameOf);
    pages.set(page, more);
    games.push(...more);
  }
  const { answer, total } = pageOfGames(games, query);
  return { answer, total: isFiltered ? total : totalGames };
}

async function houseGames({
  ask,
  params,
  query,
}: Exchange): Promise<{ answer: Game[]; total: number }> {
  const { days } = await ask('houseGames', { params });
  return pageOfGames(
    days.flatMap(({ games }) => games),
    query,
  );
}

const wrapped = ({ answer: games, total }: Adapted): Adapted => ({
  answer: { games, totalGames: total },
  total,
});

export const gameAdapters: Adapters = {
  myGames: async (exchange) =>
    wrapped(
      await (filterOf(exchange.query).gameType === 'house' ? houseGames : recentGames)(exchange),
    ),
  ownMultiplierGames: async ({ ask, query }) =>
    wrapped(pageOfGames((await ask('ownMultiplierGames')).games, query)),
  jackpotHistory: async ({ ask, query }) => pageOfGames(await ask('jackpotHistory'), query),
  bonusGames: async ({ ask, query }) => pageOfGames(await ask('bonusGames'), query),
};
