import { site } from '../../../platform/site';
import { oneOf, stored } from '../../../storage/stored';
import type { Layout, LayoutLoaders } from '../../../ui/layout';
import type { MULTIPLIER_PARTS } from '../parts';

export type MultiplierLayout = Layout<keyof typeof MULTIPLIER_PARTS>;

export const THEMES = ['styled', 'plain'] as const;
type Theme = (typeof THEMES)[number];

const siteTheme: Theme = site.signInLayout === 'themed' ? 'styled' : 'plain';
export const theme = stored<Theme>('multiplierTheme', oneOf(THEMES), siteTheme);

export const MULTIPLIER_LAYOUTS: LayoutLoaders<Theme, MultiplierLayout> = {
  styled: () => import('./styled'),
  plain: () => import('./plain'),
};
