import type { GatedFeature, Guard } from '../../access';

export interface Endpoint extends Guard {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  /**
   * The route gives away the cash that a till should hold. Where a hall requires cashiers, its
   * laptop must first pass this gate, or that of the settings.
   */
  readonly takingsGate?: GatedFeature;
  /** It is about no one hall, so a person with several need not name one. */
  readonly needsNoHall?: true;
  /** No sign-in is needed, since the route itself asks for a reserve's secret. */
  readonly checksSecret?: true;
  /** A room's code is all that it asks for: no sign-in, and no API key. */
  readonly isForRoom?: true;
  /** For the few routes that take more than the usual limit. */
  readonly maxBodyBytes?: number;
}

export type Endpoints = Readonly<Record<string, Endpoint>>;
