import type { DECK_REFUSALS } from '../refusals/decks';

// Machine-made and unreviewed.
export const AMHARIC_DECK_REFUSALS: typeof DECK_REFUSALS = {};
