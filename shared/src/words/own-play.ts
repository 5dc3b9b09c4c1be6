import type { OWN_PLAY_REFUSALS } from '../refusals/own-play';

// Machine-made and unreviewed.
export const AMHARIC_OWN_PLAY_REFUSALS: typeof OWN_PLAY_REFUSALS = {};
