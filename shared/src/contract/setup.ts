import { z } from 'zod';
import { gameSchemas } from './games';
import { hallSchemas } from './halls';
import { jackpotSchemas } from './jackpots';
import { patternSchemas } from './patterns';
import { reportSchemas } from './reports';
import { requestSchemas } from './requests';
import { voiceSchemas } from './voices';

export const setupSchemas = {
  setup: {
    query: z.object({
      have: z
        .string()
        .max(200)
        .optional()
        .describe(
          'The last `stamp` given. The answer then holds only the parts that have changed.',
        ),
    }),
    response: z
      .object({
        stamp: z.string(),
        nextGame: hallSchemas.nextGame.response,
        jackpot: jackpotSchemas.jackpotInfo.response,
        seedHash: gameSchemas.commitment.response.shape.seedHash,
        deckId: z.string(),
        openGames: reportSchemas.myGames.response.shape.games,
        voidRequests: requestSchemas.requests.response,
        patterns: patternSchemas.patterns.response,
        voices: voiceSchemas.voices.response,
      })
      .partial(),
  },
};
