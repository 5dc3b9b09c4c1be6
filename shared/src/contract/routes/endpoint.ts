import type { Right } from '../../access';

export interface Endpoint {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly right: Right;
  /** For the few routes that take more than the usual limit. */
  readonly maxBodyBytes?: number;
}

export type Endpoints = Readonly<Record<string, Endpoint>>;
