import { z } from 'zod';
import { PATTERN_NAMES } from '../patterns';
import { oneOf } from './fields';

/** A pattern as a start request names it. */
export const patternChoice = z.string().pipe(oneOf(PATTERN_NAMES));

export const patternSchemas = {};
