import type { JSX } from 'preact';
import { database } from '../storage/database';
import { useLayout } from '../ui/layout';
import { SETUP_LAYOUTS, setupVersion } from './layouts';
import { SETUP_PARTS } from './parts';
import { SetupFrame } from './SetupFrame';
import { STANDARD_FORM } from './standard-form';

export function preloadLayout(): Promise<unknown> {
  return SETUP_LAYOUTS[setupVersion.value]();
}

/** Asks for the layout and opens the deck's store while the catalogue is still on its way. */
export function getHeadStart(): void {
  // The screen asks for both again, and reports what fails.
  void Promise.allSettled([preloadLayout(), database()]);
}

export function SetupScreen(): JSX.Element {
  const layout = useLayout(SETUP_LAYOUTS, setupVersion.value);
  return <SetupFrame form={STANDARD_FORM} layout={layout} parts={SETUP_PARTS} />;
}
