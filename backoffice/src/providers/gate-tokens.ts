import type { GatedFeature } from '@bingo-hall/shared/access';

/** In memory only, so that a reload or a new tab asks for the passcode again. */
const tokens = new Map<GatedFeature, string>();
const listeners = new Set<() => void>();

export function gateToken(feature: GatedFeature): string | undefined {
  return tokens.get(feature);
}

export function setGateToken(feature: GatedFeature, token: string | undefined): void {
  if (token === undefined) tokens.delete(feature);
  else tokens.set(feature, token);
  for (const listener of listeners) listener();
}

export function watchGates(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
