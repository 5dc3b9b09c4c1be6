import type { JSX } from 'preact';
import { useLayout } from '../ui/layout';
import { SETUP_LAYOUTS, setupVersion } from './layouts';
import { SETUP_PARTS } from './parts';
import { SetupFrame } from './SetupFrame';
import { STANDARD_FORM } from './standard-form';

export function preloadLayout(): Promise<unknown> {
  return SETUP_LAYOUTS[setupVersion.value]();
}

export function SetupScreen(): JSX.Element {
  const layout = useLayout(SETUP_LAYOUTS, setupVersion.value);
  return <SetupFrame form={STANDARD_FORM} layout={layout} parts={SETUP_PARTS} />;
}
