import type { AnswerOf, GameRowOnWire } from '@bingo-hall/shared/contract';
import { slicesOf, type List } from '../../plumbing/http/sliced';

/** A day is held back until the next begins, since it may go on in the next slice. */
export async function* byDay(
  games: List<GameRowOnWire>,
  isInDayOrder: boolean,
): AsyncGenerator<AnswerOf<'houseGames'>['days']> {
  const open = new Map<string, GameRowOnWire[]>();
  const take = (dates: string[]): AnswerOf<'houseGames'>['days'] =>
    dates.map((date) => {
      const ofDay = open.get(date) ?? [];
      open.delete(date);
      return { date, games: ofDay };
    });
  for await (const slice of slicesOf(games)) {
    for (const game of slice) open.set(game.date, [...(open.get(game.date) ?? []), game]);
    yield isInDayOrder ? take([...open.keys()].slice(0, -1)) : [];
  }
  for (const date of [...open.keys()]) yield take([date]);
}
