import type { AnyRequest } from '@bingo-hall/shared/client';
import type { AnswerOf, EndpointName } from '@bingo-hall/shared/contract';

export interface Exchange extends Required<Pick<AnyRequest, 'params' | 'query'>> {
  readonly body: unknown;
  /** Who is signed in. The base API has no route that says. */
  readonly username: string;
  /** Calls the backend itself. Its answer has only those of the type's fields that the base API has. */
  readonly ask: <Name extends EndpointName>(
    name: Name,
    request?: AnyRequest,
  ) => Promise<AnswerOf<Name>>;
}

export interface Adapted {
  readonly answer: unknown;
  /** Of a list, before it was cut to the range. */
  readonly total?: number;
}

/** Each gives our answer to a route. A figure that the base API cannot give is left out, never zero. */
export type Adapters = Partial<Record<EndpointName, (exchange: Exchange) => Promise<Adapted>>>;
