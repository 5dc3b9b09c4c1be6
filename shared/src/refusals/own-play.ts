/** The refusals that an owner can meet over the hall's own patterns and voices. */
export const OWN_PLAY_REFUSALS = {
  ownNameTooLong: (max: number) => `The name must have at most ${max} characters.`,
  ownNameIsBuiltIn: (name: string) => `"${name}" is the name of a built-in one.`,
  ownNameTaken: (name: string) => `This hall already has one named "${name}".`,

  patternNotFound: () => 'Pattern not found',
  ownPatternsFull: (max: number) => `A hall can have ${max} patterns of its own. Delete one first.`,
  boardCount: (max: number) => `A pattern has from 1 to ${max} boards.`,
  boardNeedsNoBall: (board: number) =>
    `Board ${board} would be complete before any ball is called. Mark a cell other than the free one.`,
  boardRepeated: (first: number, second: number) =>
    `Boards ${first} and ${second} need the same cells.`,
  neededOutOfRange: (boards: number) =>
    `The boards needed must be from 1 to ${boards}, the number that are drawn.`,
  tooManyWays: (ways: number, max: number) =>
    `These boards can be combined in ${ways} ways, and the limit is ${max}. Draw fewer, or change how many are needed.`,

  voiceNotFound: () => 'Voice not found',
  clipNotFound: () => 'This voice has no such clip.',
  ownVoicesFull: (max: number) => `A hall can have ${max} voices of its own. Delete one first.`,
  voiceTooLarge: (megabytes: number) =>
    `A voice may take ${megabytes} MB in all. Save the recordings as MP3 or M4A, which are smaller.`,
  clipTooLarge: (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
  clipTooLong: (seconds: number, max: number) =>
    `The recording lasts ${seconds} seconds, and the limit is ${max}.`,
  clipNotSound: () => 'The file is not a sound recording, or is empty or damaged.',
  clipNoLength: () =>
    'The recording is empty, or does not state its length. Save it again as MP3, M4A or WAV.',
  clipFormat: (format: string) =>
    `Browsers cannot play this kind of recording (${format}). Save it as MP3, M4A or WAV.`,
  clipNameUnknown: () =>
    'The name is not that of a ball or an announcement. Name it like B5.mp3 or winner.mp3.',
  clipNameNoBall: (number: number) => `There is no ball ${number}: they run from 1 to 75.`,
  clipNameWrongLetter: (ball: number, letter: string) =>
    `The name has the wrong letter: ball ${ball} is under ${letter}.`,
  clipGivenTwice: (clip: string) => `These files are all named for ${clip}. Keep one of them.`,
  clipUnreadable: () => 'The file could not be read. A zip must not have a password.',
  zipUnreadable: () => 'The zip is damaged, or is not a zip.',
  zipTooLarge: (megabytes: number) =>
    `The zip is larger than the limit of ${megabytes} MB, packed or unpacked.`,
  tooManyClipFiles: (max: number) =>
    `There are more than ${max} files. Choose only those of one voice.`,
} satisfies Record<string, (...args: never[]) => string>;
