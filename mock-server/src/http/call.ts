import type {
  AnswerOf,
  EndpointName,
  ENDPOINTS,
  ParsedRequestOf,
} from '@bingo-hall/shared/contract';
import type { Actor } from '../auth/tokens';
import type { Db } from '../db/tables';
import type { Places } from '../stores/stores';
import type { Sliceable } from './sliced';

/** What a server knows of the machine that it runs on. One that is called in process knows none of it. */
export interface Machine {
  readonly places?: Places;
  /** The address at which a player's phone reaches it just now. */
  readonly publicUrl?: () => string | undefined;
}

/** Who is asking, when and from where. */
export interface Call<Who = Actor> {
  readonly db: Db;
  readonly machine: Machine;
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

export type Answer<Name extends EndpointName> = Sliceable<AnswerOf<Name>>;

export type Routes = {
  readonly [Name in EndpointName]: (call: CallTo<Name>) => Answer<Name> | Promise<Answer<Name>>;
};
