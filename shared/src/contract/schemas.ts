import { z } from 'zod';
import { accountSchemas } from './accounts';
import { bonusSchemas } from './bonuses';
import { cardSchemas } from './cards';
import type { EndpointName } from './endpoints';
import { firstStepSchemas } from './first-steps';
import { freeGameSchemas } from './free-games';
import { gameSchemas } from './games';
import { hallSchemas } from './halls';
import { jackpotSchemas } from './jackpots';
import { kindReportSchemas } from './kind-reports';
import { networkHallSchemas } from './network-halls';
import { oversightSchemas } from './oversight';
import { menuSchemas } from './menu';
import { patternSchemas } from './patterns';
import { peopleSchemas } from './people';
import { reportSchemas } from './reports';
import { requestSchemas } from './requests';
import { reserveSchemas } from './reserves';
import { roomSchemas } from './room';
import { serverStatusSchemas } from './server-status';
import { setupSchemas } from './setup';
import { shiftSchemas } from './shifts';
import { staffSchemas } from './staff';
import { statementSchemas } from './statements';
import { taxSchemas } from './tax';
import { tillSchemas } from './till';
import { voiceSchemas } from './voices';
import { walletSchemas } from './wallets';

export interface RouteSchema {
  readonly params?: z.ZodType;
  readonly query?: z.ZodType;
  readonly body?: z.ZodType;
  readonly response: z.ZodType;
}

/** In an answer, an optional field is one that a backend with only the base API leaves out. */
export const SCHEMAS = {
  capabilities: { response: z.object({ capabilities: z.array(z.string()) }) },
  ...serverStatusSchemas,
  ...accountSchemas,
  ...cardSchemas,
  ...gameSchemas,
  ...jackpotSchemas,
  ...reportSchemas,
  ...kindReportSchemas,
  ...statementSchemas,
  ...freeGameSchemas,
  ...bonusSchemas,
  ...hallSchemas,
  ...setupSchemas,
  ...shiftSchemas,
  ...taxSchemas,
  ...tillSchemas,
  ...reserveSchemas,
  ...roomSchemas,
  ...staffSchemas,
  ...peopleSchemas,
  ...patternSchemas,
  ...menuSchemas,
  ...firstStepSchemas,
  ...voiceSchemas,
  ...networkHallSchemas,
  ...walletSchemas,
  ...requestSchemas,
  ...oversightSchemas,
} satisfies Record<EndpointName, RouteSchema>;

type Schemas = typeof SCHEMAS;
type Part = 'params' | 'query' | 'body';

/** A request as a client writes it. */
export type RequestOf<Name extends EndpointName> = {
  [Key in keyof Schemas[Name] & Part]: z.input<Schemas[Name][Key]>;
};

/** A request as the server has read it. */
export type ParsedRequestOf<Name extends EndpointName> = {
  [Key in keyof Schemas[Name] & Part]: z.output<Schemas[Name][Key]>;
};

export type AnswerOf<Name extends EndpointName> = z.output<Schemas[Name]['response']>;
