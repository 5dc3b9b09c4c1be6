import { KINDS } from '@bingo-hall/shared/games';
import type { StoredGame } from '../../storage/records';
import { oneOf, stored } from '../../storage/stored';
import type { Layout, LayoutLoaders } from '../../ui/layout';
import type { LivePart } from '../parts';

export type LiveLayout = Layout<LivePart>;

export const LIVE_VERSIONS = ['v1', 'v2', 'v3'] as const;
type LiveVersion = (typeof LIVE_VERSIONS)[number];

export const liveVersion = stored<LiveVersion>('gameVersion', oneOf(LIVE_VERSIONS), 'v1');

export const LIVE_LAYOUTS: LayoutLoaders<LiveVersion | 'multiplier', LiveLayout> = {
  v1: () => import('./stage'),
  v2: () => import('./light-board'),
  v3: () => import('./daylight'),
  multiplier: () => import('./multiplier'),
};

export function liveLayoutOf({ kind }: Pick<StoredGame, 'kind'>): keyof typeof LIVE_LAYOUTS {
  return KINDS[kind].hasBetPerCard ? 'multiplier' : liveVersion.value;
}
