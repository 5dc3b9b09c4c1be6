import { z } from 'zod';
import { CELL_COUNT } from '../cards';
import { tidyName } from '../names';
import { MAX_BOARDS } from '../patterns';
import { fieldRefusal } from '../refusals';
import { done, identified, idParams, typedNumber } from './fields';
import { refusedAs } from './refused-as';

/** The name that a hall gives to a pattern or a voice. */
export const ownName = z.string().max(200).transform(tidyName);

/** A pattern as a start request names it: a built-in one's code, or the name of the hall's own. */
export const patternChoice = ownName;

/** A pattern as a game keeps it. */
export const playedPattern = z.object({
  name: z.string(),
  needed: z.int(),
  boards: z.array(z.int()),
});

const patternInput = z.object({
  name: ownName,
  boards: z
    .array(
      z
        .int()
        .min(0)
        .lt(2 ** CELL_COUNT),
    )
    .max(MAX_BOARDS, refusedAs(fieldRefusal('boards', 'boardCount', MAX_BOARDS))),
  needed: typedNumber(z.int().default(1)),
});

const ownPattern = z.object({
  ...identified,
  name: z.string(),
  boards: z.array(z.int()),
  needed: z.int(),
  /** Only on one that the owner picked from the gallery. */
  galleryId: z.string().optional(),
});

export const patternSchemas = {
  patterns: { response: z.array(ownPattern) },
  createPattern: { body: patternInput, response: ownPattern },
  updatePattern: { params: idParams, body: patternInput, response: ownPattern },
  deletePattern: { params: idParams, response: done },
};
