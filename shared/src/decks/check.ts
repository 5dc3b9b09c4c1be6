import { ballsOf, CENTRE_CELL, FREE, letterOf, SIDE, type Card } from '../cards';
import { LETTERS, MAX_CARD_NUMBER } from '../cards';
import { refusal, type Refusal } from '../refusals';
import { fitsCell, type Doubt, type DraftCard } from './draft';
import { cardNumberOf, isFreeMark, tidy, wholeNumberOf } from './spelling';

export interface DeckFault {
  /** Of the card, among those that were checked. */
  readonly index: number;
  /** Names the card by its number. */
  readonly reason: Refusal;
  /** The cells to look at, counted row by row. */
  readonly cells: readonly number[];
}

export interface CheckedDeck {
  /** In the order given. It is the whole deck only when there are no faults. */
  readonly cards: Card[];
  readonly faults: DeckFault[];
  /** Cards with the face of an earlier one. Both may be in print, so an owner may accept them. */
  readonly twins: DeckFault[];
}

type CardFault = Omit<DeckFault, 'index'>;

const ofWholeCard = (reason: Refusal): CardFault => ({ reason, cells: [] });

function doubtReason(card: string, doubt: Doubt): Refusal {
  if (doubt.code === 'cellCount') return refusal('cellCount', card, doubt.count);
  return doubt.code === 'givenTwice'
    ? refusal('givenTwice', card, doubt.name)
    : refusal('unevenLines', card);
}

function cellReason(card: string, text: string, cell: number): Refusal | undefined {
  if (cell === CENTRE_CELL)
    return isFreeMark(text) ? undefined : refusal('centreNotFree', card, text);
  if (fitsCell(text, cell)) return undefined;
  const letter = LETTERS[cell % SIDE] ?? 'B';
  const row = Math.floor(cell / SIDE) + 1;
  if (text === '') return refusal('emptyCell', card, letter, row);
  const balls = ballsOf(letter);
  return refusal('wrongNumber', card, text, letter, row, Math.min(...balls), Math.max(...balls));
}

function faceFaults(card: string, cells: readonly string[]): CardFault[] {
  const faults: CardFault[] = [];
  const cellOfBall = new Map<number, number>();
  cells.forEach((text, cell) => {
    const reason = cellReason(card, text, cell);
    if (reason) faults.push({ reason, cells: [cell] });
    if (reason || cell === CENTRE_CELL) return;
    const ball = wholeNumberOf(text) ?? FREE;
    const first = cellOfBall.get(ball);
    if (first === undefined) cellOfBall.set(ball, cell);
    else
      faults.push({
        reason: refusal('ballTwice', card, ball, letterOf(ball)),
        cells: [first, cell],
      });
  });
  return faults;
}

/** Finds every fault. The back office, the command and the server all ask this. */
export function checkDeck(drafts: readonly DraftCard[]): CheckedDeck {
  const checked: CheckedDeck = { cards: [], faults: [], twins: [] };
  const numbers = drafts.map(({ number }) => cardNumberOf(tidy(number)));
  const timesGiven = new Map<number | undefined, number>();
  for (const number of numbers) timesGiven.set(number, (timesGiven.get(number) ?? 0) + 1);
  const firstWithFace = new Map<string, string>();

  drafts.forEach((draft, index) => {
    const number = numbers[index];
    const card = String(number ?? (draft.number || '?'));
    const cells = draft.cells.map(tidy);
    const faults = draft.doubt
      ? [ofWholeCard(doubtReason(card, draft.doubt))]
      : faceFaults(card, cells);

    const face = cells.map((text, cell) =>
      cell === CENTRE_CELL ? FREE : (wholeNumberOf(text) ?? FREE),
    );
    if (faults.length === 0) {
      const key = face.join();
      const twin = firstWithFace.get(key);
      if (twin === undefined) firstWithFace.set(key, card);
      else checked.twins.push({ index, ...ofWholeCard(refusal('twinFace', card, twin)) });
    }

    if (number === undefined) {
      faults.unshift(ofWholeCard(refusal('badCardNumber', card, MAX_CARD_NUMBER)));
    } else if (timesGiven.get(number) !== 1) {
      faults.unshift(ofWholeCard(refusal('cardNumberTwice', card)));
    } else if (faults.length === 0) {
      checked.cards.push({ number, face });
    }
    for (const fault of faults) checked.faults.push({ index, ...fault });
  });
  return checked;
}
