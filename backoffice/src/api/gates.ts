import { isGatedFeature, type GatedFeature } from '@bingo-hall/shared/access';
import type { Endpoint, EndpointName } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import { observable } from './observable';
import { IS_LAPTOP } from './portal';

/** In memory only, so that a reload or a new tab asks for the passcode again. */
export const gateTokens = observable<Partial<Record<GatedFeature, string>>>({});

export function setGateToken(feature: GatedFeature, token: string | undefined): void {
  gateTokens.set({ ...gateTokens.get(), [feature]: token });
}

/** True once the server has said that this hall shows its takings only to the owner. */
export const areTakingsHidden = observable(false);

/** The gate that a hall's laptop must pass to use a route. */
export function gateOf(route: EndpointName): GatedFeature | undefined {
  const { right, takingsGate }: Endpoint = ENDPOINTS[route];
  if (!IS_LAPTOP) return undefined;
  if (isGatedFeature(right)) return right;
  return areTakingsHidden.get() ? takingsGate : undefined;
}

/** These need no gate, but give the owner more. */
const WIDER_FOR_OWNER: readonly EndpointName[] = ['till', 'closeOpenShift', 'reserves'];

/** The gate whose token a request is sent with, if that gate is open. */
export function gateToUse(route: EndpointName): GatedFeature | undefined {
  return gateOf(route) ?? (WIDER_FOR_OWNER.includes(route) ? 'settings' : undefined);
}
