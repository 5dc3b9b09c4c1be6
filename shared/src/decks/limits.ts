const MEGABYTE = 1024 * 1024;

/** A deck of 1,000 cards takes 0.6 MB in its wordiest form, JSON with a line for each cell. */
export const MAX_FILE_MB = 4;
export const MAX_FILE_BYTES = MAX_FILE_MB * MEGABYTE;

export const MAX_UNPACKED_MB = 16;
export const MAX_UNPACKED_BYTES = MAX_UNPACKED_MB * MEGABYTE;

export const MAX_JSON_DEPTH = 12;
/** @deprecated JSON is held to `MAX_TOKENS`, as a program is. */
export const MAX_JSON_VALUES = 200_000;
/** Of the code around the cards, which nests far deeper than data does. */
export const MAX_CODE_DEPTH = 64;
/** Words, numbers and marks. A deck of 1,000 cards has 110,000 in its wordiest form. */
export const MAX_TOKENS = 500_000;
/** Four times as many as the largest deck has. */
export const MAX_TABLE_NUMBERS = 100_000;
export const MAX_SHEET_ROWS = 9999;
/** Empty ones too, of which an old Excel may write 65,536. */
export const MAX_LINES = 70_000;
export const MAX_LINE_LENGTH = 2000;
