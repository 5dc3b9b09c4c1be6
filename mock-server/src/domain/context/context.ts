import type {
  AnswerOf,
  EndpointName,
  ENDPOINTS,
  ParsedRequestOf,
} from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import type { Db } from '../../db/tables';
import type { Random } from '../../plumbing/crypto/random';
import type { EventStream } from '../../plumbing/http/event-stream';
import type { InSteps } from '../../plumbing/http/in-steps';
import type { Sliceable } from '../../plumbing/http/sliced';
import type { DataLocations } from '../../plumbing/stores/stores';
import type { Actor } from './actor';

/** Facts about the machine that the server runs on. They are absent in tests and in the demo. */
export interface Machine {
  readonly places?: DataLocations;
  /** The address at which a player's phone reaches it just now. */
  readonly publicUrl?: () => string | undefined;
}

export type RoomVisit = Pick<RequestContext, 'address' | 'setHeader'> & {
  readonly params: { readonly code: string };
};

/** How a stranger reaches a hall by its room's code. Both refuse a wrong code, and count it. */
export interface Rooms {
  readonly deployment: Deployment;
  readonly findHall: (visit: RoomVisit) => Promise<string>;
  readonly watch: (visit: RoomVisit) => Promise<EventStream>;
}

/** What a route is given: who is asking, about which hall, when and from where. */
export interface RequestContext<Who extends Actor | undefined = Actor> {
  readonly db: Db;
  readonly machine: Machine;
  readonly rooms: Rooms;
  readonly actor: Who;
  /** The hall that the request is about. A route that names another in its path checks that one. */
  readonly hallId: Who extends Actor ? string : undefined;
  readonly now: Date;
  readonly random: Random;
  /** What each hall may store. */
  readonly storageBytes: number;
  readonly address: string;
  readonly userAgent: string;
  /** What the Authorization header gave, which may be a reserve's secret and no token. */
  readonly bearer: string | undefined;
  readonly idempotencyKey: string | undefined;
  readonly setHeader: (name: string, value: string) => void;
}

type ActorOf<Name extends EndpointName> = (typeof ENDPOINTS)[Name]['right'] extends
  'public' | 'optional-sign-in'
  ? Actor | undefined
  : Actor;

export type ContextOf<Name extends EndpointName> = RequestContext<ActorOf<Name>> &
  ParsedRequestOf<Name>;

export type Answer<Name extends EndpointName> = Sliceable<AnswerOf<Name>>;

export type Routes = {
  readonly [Name in EndpointName]: (
    context: ContextOf<Name>,
  ) => Answer<Name> | Promise<Answer<Name> | InSteps<AnswerOf<Name>> | EventStream>;
};
