import { KINDS } from '@bingo-hall/shared/games';
import { sum, toBirr } from '@bingo-hall/shared/money';
import type { LastGame } from '../api/last-games';
import { LAST_GAMES } from '../hall/last-games';
import type { StoredGame } from '../storage/records';
import type { Held } from './held';

/** As it is listed while it is open. */
export function listed({ id, number, startedAt, kind, bets, prize }: StoredGame): LastGame {
  const betsBirr = bets.map(toBirr);
  return {
    id,
    number,
    startedAt,
    betBirr: KINDS[kind].hasBetPerCard ? betsBirr : (betsBirr[0] ?? 0),
    stakesBirr: toBirr(sum(bets)),
    payout: prize,
    status: 'pending',
    houseWin: false,
    isUnclaimed: false,
  };
}

export function withListed(held: Held, game: LastGame): Held {
  const games = [game, ...held.lastGames.filter(({ id }) => id !== game.id)];
  return {
    ...held,
    lastGames: games.sort((a, b) => b.startedAt.localeCompare(a.startedAt)).slice(0, LAST_GAMES),
  };
}
