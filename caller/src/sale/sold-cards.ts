import { storedPerHall } from '../session/per-hall';
import { listOf } from '../storage/stored';

const cardList = listOf((item): item is number => Number.isInteger(item));

/** The latest selection that was not empty, which Restore brings back. */
export const savedCards = storedPerHall<readonly number[]>('selectedNumbers', cardList, []);

/** The cards chosen for the coming game, kept so that a power cut loses no sale. */
export const draftCards = storedPerHall<readonly number[]>('draftCards', cardList, []);

export const lastGameCards = storedPerHall<readonly number[]>('lastGameCards', cardList, []);

/** The numbers in the deck as last seen, from which the grid is drawn before any store has answered. */
export const deckCardNumbers = storedPerHall<readonly number[]>('deckNumbers', cardList, []);
