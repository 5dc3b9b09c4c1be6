import { KINDS, type GameKind } from '@bingo-hall/shared/games';
import type { JSX } from 'preact';
import { STANDARD_FORM } from '../sale/standard-form';
import { loadLayout, useLayout } from '../ui/layout';
import { SETUP_LAYOUTS, setupVersion } from './layouts';
// The frame comes first, so that the parts' stylesheets override setup.css.
import { SetupFrame } from './SetupFrame';
import { SETUP_PARTS } from './parts';

/** With its layout at hand, the screen is drawn in one go. It asks again, and reports what fails. */
export function preloadLayout(): Promise<unknown> {
  return loadLayout(SETUP_LAYOUTS[setupVersion.value]).catch(() => undefined);
}

/** Fetches the setup screen that a game of this kind returns to. */
export async function preloadSetup(kind: GameKind): Promise<void> {
  await preloadLayout();
  if (!KINDS[kind].hasBetPerCard) return;
  await (await import('./multiplier/MultiplierScreen')).preloadMultiplierLayout();
}

export function SetupScreen(): JSX.Element {
  const layout = useLayout(SETUP_LAYOUTS, setupVersion.value);
  return <SetupFrame form={STANDARD_FORM} layout={layout} parts={SETUP_PARTS} />;
}
