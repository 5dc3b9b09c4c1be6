import { isGatedFeature, type GatedFeature } from '@bingo-hall/shared/access';
import type { EndpointName } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import { observable } from './observable';
import { IS_HALL } from './portal';

/** In memory only, so that a reload or a new tab asks for the passcode again. */
export const gateTokens = observable<Partial<Record<GatedFeature, string>>>({});

export function setGateToken(feature: GatedFeature, token: string | undefined): void {
  gateTokens.set({ ...gateTokens.get(), [feature]: token });
}

/** The gate that a hall must pass to use a route. */
export function gateOf(route: EndpointName): GatedFeature | undefined {
  const { right } = ENDPOINTS[route];
  return IS_HALL && isGatedFeature(right) ? right : undefined;
}
