const count = (number: number): string => number.toLocaleString('en-US');

/** The refusals that the caller does not meet, kept out of its bundle. */
export const OFFICE_REFUSALS = {
  // Forms, free games and bonuses.
  gateNeeded: () => "The owner's passcode is needed for this.",
  required: () => 'This is required.',
  belowMinimum: (min: number) => `This must be at least ${min}.`,
  wholeNumberNeeded: () => 'This must be a whole number.',
  inThePast: () => 'This time has already passed.',
  rangeReversed: () => 'The end must come after the start.',
  rangeTooLong: (days: number) => `The range must be at most ${days} days long.`,
  chooseAtLeastOne: () => 'Choose at least one.',
  noTimeLeft: () => 'None of the chosen days and times is still to come in this range.',
  gapsDoNotFit: (games: number, gap: number, minutes: number) =>
    `${games} games ${gap} minutes apart need ${(games - 1) * gap} minutes, and the range has ${minutes}.`,
  tooManyFreeGames: (max: number) => `A hall can have at most ${max} free games scheduled.`,
  freeGameClosed: () => 'This free game was used, cancelled or missed, and cannot be changed.',
  maximumBelowMinimum: () => 'The maximum must not be below the minimum.',
  poolBelowMinimum: () => 'The pool must hold at least the minimum bonus.',
  poolBelowPaid: (paid: number) =>
    `The pool cannot be less than the ${paid} Birr already paid from it.`,
  secretIsUsername: () => 'This must not be the username.',

  // Televisions and phones.
  roomNotFound: () => 'No hall has this code. Ask the cashier for the present one.',
  roomFull: (max: number) => `A hall can have at most ${count(max)} viewers at once.`,

  // Accounts and credit.
  usernameTaken: (name: string) => `The username ${name} is already taken.`,
  accountNotFound: () => 'Admin not found',
  wrongPassword: () => 'Invalid password',
  wrongMasterKey: () => 'The master key is wrong.',
  notYourUsername: () => 'This is neither your username nor that of the hall.',
  insufficientFunds: () => 'Insufficient funds',
  outsidePrefixes: (prefixes: string) => `The name must begin with one of: ${prefixes}.`,
  onlyPrefix: () => "This is only the prefix. Add the hall's own name after it.",
  prefixOverlaps: (prefix: string, other: string) => `The prefix ${prefix} overlaps ${other}.`,
  prefixTakesHall: (name: string) =>
    `These prefixes hand over the hall "${name}", so the master key is needed.`,
  onlyForHalls: () => 'This can be done only to a hall.',
  onlyForResellers: () => 'Only a reseller has prefixes.',
  notForSuper: () => 'This cannot be done to the super account.',
  blockedBySuper: () => 'The super-admin blocked this hall, and only they can unblock it.',
  clockStillWrong: () => "The server's date is older than this program. Set its clock first.",
  notReversible: () => 'This has been reversed already, or is itself a reversal.',
  priceIsFixed: () =>
    'A price came with this top-up, or it was reversed, so no other price can be entered.',
  creditSpent: (left: number) =>
    `The wallet now holds only ${left.toLocaleString('en-US')} Birr, so this cannot be taken back.`,
  requestAnswered: () => 'This request has been answered already.',
  tooManyRequests: (max: number) => `A hall can have at most ${max} such requests waiting.`,

  // Cashiers, owners and accountants.
  pinMalformed: (min: number, max: number) => `A PIN is ${min} to ${max} digits.`,
  tooManyCashiers: (max: number) => `A hall can have at most ${max} cashiers.`,
  tooManyPeople: (max: number) => `A hall can have at most ${max} owners and accountants.`,
  personNotFound: () => 'This hall has no such owner or accountant.',
  notTheirPassword: (name: string) =>
    `The username ${name} is taken. To add that person, have them type their own password.`,
  personHasOtherRole: (name: string) => `${name} has the other role, and a person has only one.`,
  hallNeeded: () => 'You look after several halls. Say which one this is about.',
  onlyForRefunds: () => 'Only a refund names a game.',
  reversalDiffers: () => 'A reversal has the kind and amount of the movement that it reverses.',
  notACollection: () => 'Only cash that was collected, and not reversed, can be confirmed.',
  negativeCount: () => 'must be >=0, unless more was paid out than taken',

  // Tax.
  taxRateOutOfRange: () => 'A rate is from 0% to 100%, such as 15%. As a fraction that is 0.15.',
  taxRateTooFine: () => 'A rate has at most two decimals of a percent, such as 7.25%.',
  taxRuleInThePast: () => 'A rule starts today or later. Games that were played keep their tax.',
  taxRuleTwice: () =>
    'This tax already has a rule from that day. Delete it, or choose another day.',
  taxRuleUsed: () =>
    'A game has used this rule, so it stays. To end the tax, add a rule of 0% from a later day.',
  taxRuleNotFound: () => 'Tax rule not found',
  tooManyTaxRules: (max: number) => `A hall can have at most ${max} tax rules.`,

  // Decks. `card` is the card's number as it was written.
  wrongNumber: (
    card: string,
    text: string,
    letter: string,
    row: number,
    min: number,
    max: number,
  ) => `Card ${card} has ${text} under ${letter}, in row ${row}. ${letter} takes ${min} to ${max}.`,
  emptyCell: (card: string, letter: string, row: number) =>
    `Card ${card} has no number under ${letter}, in row ${row}.`,
  ballTwice: (card: string, ball: number, letter: string) =>
    `Card ${card} has ${ball} twice under ${letter}.`,
  centreNotFree: (card: string, text: string) =>
    `Card ${card} has ${text} in the centre, which must be free.`,
  cellCount: (card: string, cells: number) =>
    `Card ${card} has ${cells} ${cells === 1 ? 'cell' : 'cells'}. It needs 25, counting the free one.`,
  unevenLines: (card: string) => `Card ${card} is not written as five lines of five cells.`,
  givenTwice: (card: string, name: string) =>
    `Card ${card} is unclear: “${name}” gives its number or its cells a second time.`,
  badCardNumber: (card: string, max: number) =>
    `Card ${card} needs a card number: a whole number from 1 to ${max}.`,
  cardNumberTwice: (card: string) => `Card ${card} has the same card number as another card.`,
  twinFace: (card: string, twin: string) => `Card ${card} has the same face as card ${twin}.`,

  deckFileTooLarge: (megabytes: number) => `A deck file can be at most ${megabytes} MB.`,
  unpacksTooLarge: (megabytes: number) =>
    `The workbook unpacks to more than ${megabytes} MB. Copy the cards into a new one.`,
  farCell: (rows: number) =>
    `The workbook has a value below row ${count(rows)} or right of column ZZ. Copy the cards into a new one.`,
  tooManyCards: (max: number) => `A deck can have at most ${count(max)} cards.`,
  lineTooLong: (line: number, max: number) =>
    `Line ${line} is longer than ${count(max)} characters. Put each card on a line of its own.`,
  tooManyLines: (max: number) => `A deck file can have at most ${count(max)} lines of text.`,
  nestedTooDeep: (levels: number, line: number) =>
    `The brackets on line ${line} are nested more than ${levels} levels deep.`,
  tooMuchCode: (max: number) =>
    `The file has more than ${count(max)} words, numbers and marks. Copy just its cards into a new one.`,
  brokenCode: (line: number, column: number, near: string) =>
    `The text is broken at line ${line}, column ${column}, at “${near}”. Look there for a missing comma, quote or bracket, or for code in place of a card’s numbers.`,
  neverClosed: (bracket: string, line: number) =>
    `The “${bracket}” on line ${line} is never closed. The end of the text may be missing.`,
  rowLength: (line: number, values: number, columns: number) =>
    `The row on line ${line} has ${values} values, and its table has ${columns} columns.`,
  outsideGrid: (line: number) =>
    `Line ${line} has numbers that belong to no card. A grid is five rows of five cells, with its number above it or on its left.`,
  noCardsInProgram: () =>
    'No cards are written out in this program. It may make them as it runs, or keep them in another file.',
  noCardsInDump: () => 'No table in this SQL has a whole card in each row.',
  severalDecks: (decks: number) => `The file holds ${decks} decks. Choose the one to use.`,
  strayQuote: (line: number) => `A quotation mark on line ${line} is out of place or never closed.`,
  headingTwice: (name: string, line: number) => `The heading on line ${line} has ${name} twice.`,
  notText: () =>
    'The file is neither text nor an .xlsx workbook. In Excel, save it as “Excel Workbook (.xlsx)” without a password, or as “CSV UTF-8”.',
  brokenWorkbook: () =>
    'The file is damaged, or is not an .xlsx workbook. Save it again as “Excel Workbook (.xlsx)”.',
  noCardsFound: () => 'No cards were found. Put each on one line: its number, then its 25 cells.',
  noWholeCard: () =>
    'No line holds a whole card. Put each on one line: its number, then its 25 cells.',
  twoNumberings: (name: string) =>
    `It is not clear whether “${name}” or another column or key holds the card numbers. Name the right one “card”.`,
  keyTwice: (name: string, line: number) =>
    `The key “${name}” is given a second time on line ${line}.`,

  deckChanged: () => 'Someone else changed the deck meanwhile. Nothing was saved.',
  deckNotFound: () => 'This hall has no such deck.',

  // A hall's own patterns and voices.
  ownNameTooLong: (max: number) => `The name must have at most ${max} characters.`,
  ownNameIsBuiltIn: (name: string) => `"${name}" is the name of a built-in one.`,
  ownNameTaken: (name: string) => `This hall already has one named "${name}".`,

  patternNotFound: () => 'Pattern not found',
  patternAlwaysShown: () =>
    'This pattern stands in for any that is removed, so it is always shown.',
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
  clipTakenFrom: (clip: string, file: string) => `${file} is used for ${clip} instead.`,
  clipSchemes: (examples: string) =>
    `The balls are named in more than one way (${examples}). Choose the set to use.`,
  clipSchemeDoubtful: (example: string) =>
    `The numbers in names such as ${example} may count recordings and not name balls. Confirm that they are balls.`,
  clipSchemeNotChosen: () => 'These belong to a set that was not chosen.',
  clipSilent: () => 'The recording is silent.',
  clipUnreadable: () => 'The file could not be read. A zip must not have a password.',
  zipUnreadable: () => 'The zip is damaged, or is not a zip.',
  zipTooLarge: (megabytes: number) =>
    `The zip is larger than the limit of ${megabytes} MB, packed or unpacked.`,
  tooManyClipFiles: (max: number) =>
    `There are more than ${max} files. Choose only those of one voice.`,

  transactionNotFound: () => 'Transaction not found',
  lockoutNotFound: () => 'Lockout not found',
  shiftCloseNotFound: () => 'Shift close not found',
  alertNotFound: () => 'Alert not found',
  requestNotFound: () => 'Request not found',
  freeGameNotFound: () => 'Free game not found',
  bonusNotFound: () => 'Bonus not found',
  presetNotFound: () => 'Preset not found',
  tooManyPresets: (max: number) => `A hall can have at most ${max} presets.`,
  tooManyBonuses: (max: number) =>
    `A hall can have at most ${max} bonuses. Delete one that has ended.`,
  ticketExpired: () => 'This ticket is unknown, used or expired.',

  // Faults of the program that sent the request.
  wrongApiKey: () => 'The x-api-key header is missing or wrong.',
  bodyNotJson: () => 'The request body is not valid JSON.',
  bodyTooDeep: (levels: number) => `The request body is nested more than ${levels} levels deep.`,
  keyReused: () => 'This Idempotency-Key was already used for a different request.',
  keyMalformed: () => 'must be 1 to 200 printable ASCII characters',
  cursorNotRow: () => 'is not a row of this list',
  cursorNotAccount: () => 'is not an account in this list',
  cursorNeedsTime: () => 'works only on a list sorted by time',
  wrongHouseCardCount: (sold: number) => `must equal the number of cards sold, ${sold}`,
  proofNotYet: () => 'The proof of a draw is given only once its game has ended.',
  eventsMissing: (known: number) => `the server has only ${known} events of this game`,
  recordFull: (max: number) => `A game's record holds at most ${max} events.`,
} satisfies Record<string, (...args: never[]) => string>;
