import type { GameFilter } from '@bingo-hall/shared/contract';
import { RESOURCES } from '../providers/sources';

/** The address of the games behind a total. */
export function gamesLink(filter: GameFilter): string {
  const given = Object.entries(filter).flatMap(
    ([name, value]: [string, string | number | undefined]) =>
      value === undefined ? [] : [[name, String(value)]],
  );
  return `/${RESOURCES.games}?${new URLSearchParams(given).toString()}`;
}

/** `id` is a record's id, which names its deployment. */
export function gameLink({ id }: { readonly id: string }): string {
  return `/${RESOURCES.games}/${id}/show`;
}
