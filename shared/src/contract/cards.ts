import { z } from 'zod';
import { LETTERS, MAX_DECK_SIZE, SIDE } from '../cards';
import { digits } from './fields';

const cell = z.union([z.int(), z.literal('FREE')]);

export const card = z.object({
  paletteNumber: z.int(),
  numbers: z.record(z.enum(LETTERS), z.array(cell)),
});

const cardInput = card.extend({ numbers: z.record(z.enum(LETTERS), z.array(cell).length(SIDE)) });
const deckId = z.string().regex(/^[\w-]{1,64}$/, 'must be the id of a deck');

export const cardSchemas = {
  getCards: { response: z.array(card) },
  getCard: { params: z.object({ paletteNumber: digits }), response: card },
  currentDeck: {
    /** The cards are left out when they are those of the deck that the asker says it has. */
    query: z.object({ have: deckId.optional() }),
    response: z.object({ deckId, cards: z.array(card).optional() }),
  },
  getDeck: { params: z.object({ deckId }), response: z.object({ deckId, cards: z.array(card) }) },
  saveDeck: {
    body: z.object({
      /** The deck that the owner was looking at. */
      replaces: deckId,
      cards: z.array(cardInput).min(1).max(MAX_DECK_SIZE),
      acceptTwins: z.boolean().default(false),
    }),
    response: z.object({ deckId }),
  },
};
