import { AMHARIC_NAMES } from './amharic';
import { AMHARIC_PLAY_REFUSALS } from './amharic-play';
import type { Words } from './english-words';

export const AMHARIC: Words = { ...AMHARIC_NAMES, refusals: AMHARIC_PLAY_REFUSALS };
