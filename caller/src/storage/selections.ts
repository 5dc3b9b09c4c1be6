import { listOf, stored } from './stored';

const cardList = listOf((item): item is number => Number.isInteger(item));

/** The latest selection that was not empty, which Restore brings back. */
export const savedCards = stored<readonly number[]>('selectedNumbers', cardList, []);

/** The cards chosen for the coming game, kept so that a power cut loses no sale. */
export const draftCards = stored<readonly number[]>('draftCards', cardList, []);

export const lastGameCards = stored<readonly number[]>('lastGameCards', cardList, []);
