import { REFUSALS } from '../refusals';
import { ENGLISH_NAMES } from './english';

/** The words that both apps use. */
export const ENGLISH = { ...ENGLISH_NAMES, refusals: REFUSALS };

export type Words = typeof ENGLISH;
