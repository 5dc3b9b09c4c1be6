import { z } from 'zod';
import { LETTERS } from '../cards';
import { digits } from './fields';

export const card = z.object({
  paletteNumber: z.int(),
  numbers: z.record(z.enum(LETTERS), z.array(z.union([z.int(), z.literal('FREE')]))),
});

export const cardSchemas = {
  getCards: { response: z.array(card) },
  getCard: { params: z.object({ paletteNumber: digits }), response: card },
};
