import { OPEN_GAMES_LISTED } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Answer, ContextOf } from '../../domain/context/context';
import { listGames } from '../../domain/games/game-list';
import { Refused } from '../../plumbing/http/refused';

const LAST_GAMES = 5;

/** Where the takings are hidden, the till still lists its open games, and its last five as page 1. */
export async function gamesForSetup(context: ContextOf<'myGames'>): Promise<Answer<'myGames'>> {
  const { filter = {}, page = 1, range, sort, after } = context.query;
  const { status, mark, ...others } = filter;
  const isOpenOnly = status === 'pending' || mark === 'open';
  const isUnfiltered = !status && !mark && Object.keys(others).length === 0;
  const last = (isOpenOnly ? OPEN_GAMES_LISTED : LAST_GAMES) - 1;
  const isNewestFirst =
    !sort || (sort[1] === 'DESC' && ['id', 'gameNumber', 'createdAt'].includes(sort[0]));
  const isFirstRows = page === 1 && !after && (range?.[1] ?? 0) <= last;
  if (!(isOpenOnly || isUnfiltered) || !isNewestFirst || !isFirstRows) {
    throw new Refused(refusal('takingsHidden'), 403);
  }
  const { games, total } = await listGames(context, context.hallId, {
    filter,
    range: range ?? [0, last],
  });
  return { games, totalGames: total, totalPages: Math.min(1, total) };
}
