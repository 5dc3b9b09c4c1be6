import type { JSX } from 'preact';
import { cachedDeck } from '../session/deck';
import { loadLayout, useLayout } from '../ui/layout';
import { SETUP_LAYOUTS, setupVersion } from './layouts';
import { SETUP_PARTS } from './parts';
import { SetupFrame } from './SetupFrame';
import { STANDARD_FORM } from './standard-form';

/** A store that takes longer than this does not hold up the rest of the screen. */
const DECK_WAIT_MS = 200;

export function preloadLayout(): Promise<unknown> {
  return loadLayout(SETUP_LAYOUTS[setupVersion.value]);
}

/** Asks for the layout and reads the stored deck, so that the screen is laid out only once. */
export function getHeadStart(): Promise<unknown> {
  // The screen asks again, and reports what fails.
  preloadLayout().catch(() => undefined);
  return Promise.race([cachedDeck(), new Promise((resolve) => setTimeout(resolve, DECK_WAIT_MS))]);
}

export function SetupScreen(): JSX.Element {
  const layout = useLayout(SETUP_LAYOUTS, setupVersion.value);
  return <SetupFrame form={STANDARD_FORM} layout={layout} parts={SETUP_PARTS} />;
}
