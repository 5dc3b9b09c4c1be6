import type { GatedFeature } from '@bingo-hall/shared/access';
import type { ComponentType } from 'react';
import type { PanelName } from './text';

/** A resource with a place in the menu. Each page is loaded when it is first opened. */
export interface Panel {
  readonly icon: ComponentType;
  readonly list: ComponentType;
  readonly show?: ComponentType;
  readonly gate?: GatedFeature;
}

export const PANELS: Partial<Record<PanelName, Panel>> = {};
