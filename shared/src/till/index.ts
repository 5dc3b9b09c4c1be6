export const MIN_PIN_DIGITS = 4;
export const MAX_PIN_DIGITS = 8;

/** A PIN as it is hashed, or undefined if what was typed is not one. */
export function readPin(typed: string): string | undefined {
  const pin = typed.normalize('NFKC').replace(/\s/g, '');
  const isRightLength = pin.length >= MIN_PIN_DIGITS && pin.length <= MAX_PIN_DIGITS;
  return isRightLength && /^\d+$/.test(pin) ? pin : undefined;
}

/** Cash that enters or leaves the till other than as a stake or a prize. */
export const TILL_MOVEMENT_KINDS = ['expense', 'refund', 'added', 'collected'] as const;
export type TillMovementKind = (typeof TILL_MOVEMENT_KINDS)[number];

/** What the owner has said of cash that was collected for them. */
export const COLLECTION_STATES = ['asked', 'confirmed', 'disputed'] as const;
export type CollectionState = (typeof COLLECTION_STATES)[number];

/** What enters and leaves a till, each with the way in which it moves the expected cash. */
export const TILL_FLOWS = {
  stakes: 1,
  prizesPaid: -1,
  taxWithheld: 1,
  refunds: -1,
  expenses: -1,
  collected: -1,
  added: 1,
} as const;

/** The lines of a shift's sheet. */
export const TILL_LINES = { openingCash: 1, ...TILL_FLOWS } as const;
export type TillLine = keyof typeof TILL_LINES;
export const TILL_LINE_NAMES = Object.keys(TILL_LINES) as TillLine[];

export const LINE_OF_MOVEMENT = {
  expense: 'expenses',
  refund: 'refunds',
  added: 'added',
  collected: 'collected',
} as const satisfies Record<TillMovementKind, TillLine>;

/** What a movement put into the till, or with a minus took out of it. A reversal goes the other way. */
export function cashChangeOf(movement: {
  kind: TillMovementKind;
  amount: number;
  reverses: string | null;
}): number {
  const { kind, amount, reverses } = movement;
  return TILL_LINES[LINE_OF_MOVEMENT[kind]] * (reverses ? -amount : amount);
}

/** In santim. It follows the cash, so a void changes none of its lines. */
export function expectedCashOf(lines: Readonly<Record<TillLine, number>>): number {
  return TILL_LINE_NAMES.reduce((cash, name) => cash + TILL_LINES[name] * lines[name], 0);
}

/** What can need an owner's look, beside the marks of games. */
export const HALL_NOTICE_KINDS = [
  'blocked',
  'lowCredit',
  'shortage',
  'surplus',
  'otherOpening',
  'collection',
  'disputed',
  'refusedRefund',
  'longShift',
  'lockedCashier',
  'voidRequest',
] as const;
export type HallNoticeKind = (typeof HALL_NOTICE_KINDS)[number];
