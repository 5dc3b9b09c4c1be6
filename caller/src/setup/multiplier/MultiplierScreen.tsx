import type { JSX } from 'preact';
import { MULTIPLIER_FORM } from '../../sale/multiplier-form';
import { useLayout } from '../../ui/layout';
import './bet-list.css';
import { SetupFrame } from '../SetupFrame';
import { MULTIPLIER_LAYOUTS, theme } from './layouts';
import { MULTIPLIER_PARTS } from './parts';

export const preloadMultiplierLayout = (): Promise<unknown> => MULTIPLIER_LAYOUTS[theme.value]();

export function MultiplierScreen(): JSX.Element {
  const layout = useLayout(MULTIPLIER_LAYOUTS, theme.value);
  return <SetupFrame form={MULTIPLIER_FORM} layout={layout} parts={MULTIPLIER_PARTS} />;
}
