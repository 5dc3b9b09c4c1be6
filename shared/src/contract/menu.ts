import { z } from 'zod';
import { GALLERY_LANGUAGES } from '../gallery';
import { MAX_BET_BIRR, MIN_BET_BIRR } from '../games';
import { MAX_CALL_SPEED_MS, MAX_CALL_SPEEDS, MAX_QUICK_BETS, MIN_CALL_SPEED_MS } from '../menu';
import { oneOf, typedNumber } from './fields';

/** Each once, from the least. Null asks for the usual ones. */
function choices(min: number, max: number, most: number): z.ZodType<number[] | null | undefined> {
  return z
    .array(typedNumber(z.int().min(min).max(max)))
    .min(1)
    .max(most)
    .transform((values) => [...new Set(values)].sort((a, b) => a - b))
    .nullish();
}

/** Bets are in Birr and speeds in milliseconds. Patterns are built-in names or ids of the gallery. */
const menu = z.object({
  quickBets: z.array(z.int()),
  callSpeeds: z.array(z.int()),
  hiddenPatterns: z.array(z.string()),
  favouritePatterns: z.array(z.string()),
});

/** Only what the owner has changed. */
export const menuChanges = menu.partial();

export const menuSchemas = {
  menu: { response: menu },
  updateMenu: {
    body: z.object({
      quickBets: choices(MIN_BET_BIRR, MAX_BET_BIRR, MAX_QUICK_BETS),
      callSpeeds: choices(MIN_CALL_SPEED_MS, MAX_CALL_SPEED_MS, MAX_CALL_SPEEDS),
    }),
    response: menu,
  },
  pickPattern: {
    params: z.object({ id: z.string().max(100) }),
    body: z.object({
      isShown: z.boolean().optional(),
      isFavourite: z.boolean().optional(),
      /** Of the name that the hall will know a gallery pattern by. */
      language: oneOf(GALLERY_LANGUAGES).default('en'),
    }),
    response: menu,
  },
};
