// What a hall's menu offers the cashier at one press, until its owner chooses otherwise.
export const DEFAULT_QUICK_BETS_BIRR = [10, 15, 20, 25, 30, 40, 50, 100, 150, 200];
export const DEFAULT_CALL_SPEEDS_MS = [3000, 4000, 5000, 6000, 7000, 10_000, 15_000];

/** As many buttons as every layout has room for. */
export const MAX_QUICK_BETS = 10;
export const MAX_CALL_SPEEDS = 8;

/** A call needs this long to be spoken, and a device that has lost its game to hear of that. */
export const MIN_CALL_SPEED_MS = 3000;
export const MAX_CALL_SPEED_MS = 60_000;
