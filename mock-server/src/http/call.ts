import type {
  AnswerOf,
  EndpointName,
  ENDPOINTS,
  ParsedRequestOf,
} from '@bingo-hall/shared/contract';
import type { Actor } from '../auth/tokens';
import type { Db } from '../db/tables';

/** Who is asking, when and from where. */
export interface Call<Who = Actor> {
  readonly db: Db;
  readonly actor: Who;
  readonly now: Date;
  readonly address: string;
  readonly userAgent: string;
  readonly idempotencyKey: string | undefined;
  readonly setHeader: (name: string, value: string) => void;
}

type ActorOf<Name extends EndpointName> = (typeof ENDPOINTS)[Name]['right'] extends
  'public' | 'optional-sign-in'
  ? Actor | undefined
  : Actor;

export type CallTo<Name extends EndpointName> = Call<ActorOf<Name>> & ParsedRequestOf<Name>;

export type Routes = {
  readonly [Name in EndpointName]: (call: CallTo<Name>) => AnswerOf<Name> | Promise<AnswerOf<Name>>;
};
