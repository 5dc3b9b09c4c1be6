// The caller's English, which is also the type that every other language is held to.
// The build makes a module of each export, so one export cannot refer to another.
import { PROOF_CHECK_NAMES, PROOF_FAULTS } from '@bingo-hall/shared/draw';
import { REFUSALS, RESERVE_REFUSALS, type RefusalTexts } from '@bingo-hall/shared/refusals';
import { ENGLISH_VOICE_NAMES } from '@bingo-hall/shared/voices';
import { ENGLISH_NAMES } from '@bingo-hall/shared/words';

const plural = (count: number, one: string): string => `${count} ${one}${count === 1 ? '' : 's'}`;

const languageMenu = { label: 'Language', machineMade: 'Machine-made, unreviewed' };

/** The sign-in page and the error page. */
export const signIn = {
  productName: 'Bingo Hall',
  newGame: 'New game',
  languageMenu,

  failures: {
    unexpected: 'Unexpected Application Error!',
    notFound: '404 Not Found',
    chunk: (name: string, cause: string) => `Loading chunk ${name} failed. (${cause})`,
    network: 'The server could not be reached. Check the connection and try again.',
    noConnection: 'No connection',
    offline: 'This part needs the server the first time it opens. Try again once connected.',
    reload: 'Reload',
    noApiUrl: 'API URL is not defined. Please check your environment variables.',
    request: 'API request failed',
    server: 'The server met an unexpected error.',
    unauthorized: 'Unauthorized',
  },

  signIn: {
    tagline: 'Sign in to open the hall',
    username: 'Username',
    password: 'Password',
    version: 'Cartella Version',
    versionName: (version: string) => `Cartella ${version}`,
    themed: { submit: 'Play Bingo!', busy: 'Calling Numbers...' },
    plain: { submit: 'Sign in', busy: 'Signing in...' },
    missing: 'Enter your username and password.',
    disabled: 'Signing in is switched off at this address.',
  },
};

/** The words of a game that a player's phone shows too. */
export const basics = {
  ...ENGLISH_NAMES,
  loading: 'Loading...',
  free: 'FREE',
  card: (card: number) => `Card ${card}`,
  cardCount: (count: number) => plural(count, 'card'),
  gameNumber: (number: number) => `Game ${number}`,
  nextBoard: 'Show the next board',
  or: ' or ',
  anyOfPatterns: (count: number) => `Any of ${count} patterns`,
  rules: {
    lastBallOnly: 'Last ball only',
    wholeBirrPrizes: 'Prizes in whole Birr',
    lessCommission: 'Multiplier less commission',
  },
  setup: {
    add: 'Add',
    remove: (card: number) => `Remove card ${card}`,
    entryFaults: {
      unreadable: (part: string) => `“${part}” is not a card number or a range such as 1-20.`,
      reversed: (part: string) => `The range ${part} runs backwards.`,
      notInDeck: (part: string) => `There is no card ${part}.`,
    },
  },
  live: {
    totalCalls: 'Total Calls',
    currentBall: 'Current ball',
    recent: 'Last called numbers',
    ready: 'Ready',
    prize: 'Prize',
    upTo: 'up to',
    winners: (cards: string) => `Won by card ${cards}`,
    redraw: 'Redraw: the same cards as an unfinished or unclaimed game',
    replay: 'Replay after a wrong setup',
    houseWon: 'Online Player Win!',
  },
};

/** Setup, the live game and the pages beside them. */
export const game = {
  refusals: {
    ...REFUSALS,
    // The back office's refusals that a cashier can meet too.
    deckNotFound: () => 'This hall has no such deck.',
    tooManyRequests: (max: number) => `A hall can have at most ${max} such requests waiting.`,
  },
  loadFailures: {
    storage: 'This browser could not save the game. Do not reload or close the page until it ends.',
    deck: 'Could not retrieve card data.',
    cardFromServer: 'Could not fetch card details from server',
    cardDetails: 'Failed to retrieve card details. Please try again.',
  },
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  done: 'Done',
  back: 'Back',
  retry: 'Try again',
  fullscreen: 'Full screen',
  fullscreenFailed: 'This browser will not go to full screen.',
  layout: 'Layout',
  paidEach: (cards: string, amount: string) => `${amount} each: ${cards}`,
  anyPatternHint: 'A row, column or diagonal, or the outer or inner corners',
  voices: ENGLISH_VOICE_NAMES,
  kindHints: {
    regular: 'One fair shuffle',
    fast: 'The shortest of 8 fair shuffles',
    'strategic-six-call': 'A card completes within six calls',
    slow: 'The longest of 8 fair shuffles',
    house: 'As many house cards join, and the prize is doubled',
    jackpot: 'The winner takes the pool',
    multiplierBingo: "The winner's own bet is multiplied",
  },

  menu: {
    title: 'Menu',
    reports: 'Reports',
    settings: 'Settings',
    gallery: 'All cards',
    lastGames: 'Last five games',
    betting: 'Betting site',
    channel: 'Our channel',
    hallDisplay: 'Open the hall display',
    checkDraw: "Check the last game's draw",
    till: 'Till',
    logout: 'Logout',
  },

  fields: {
    bet: 'Bet amount',
    usualBets: 'Usual bets',
    patterns: 'Winning Pattern',
    voice: 'Audio Language',
    speed: 'Call Speed',
    noneSelected: 'None selected',
    seconds: (seconds: number) => `${seconds} s`,
    speaksAnnouncements: 'Speak announcements',
    callsTwice: 'Call each ball twice',
    repeatsOnResume: 'Repeat the last ball on resuming',
    removed: (gone: string, instead: string) =>
      `"${gone}" was removed. "${instead}" is chosen instead.`,
    savedAtOnce: 'Changes are saved as you make them.',
  },

  setup: {
    kinds: 'Game type',
    cards: 'Cards',
    entry: 'Card numbers',
    entryExample: 'Card numbers: 1-20, 25 31',
    print: 'Print Selected Cards',
    loadingCards: 'Loading cards...',
    keypad: 'Keypad',
    backspace: 'Delete the last digit',
    restore: 'Restore the saved selection',
    repeat: "Repeat the last game's cards",
    clear: 'Clear the selection',
    noCards: 'No cards are chosen yet.',
    nothingSaved: 'No cards have been saved yet.',
    alreadySold: (cards: string) => `Already sold: ${cards}`,
    stakes: 'Stakes',
    prize: 'Prize',
    largestPrize: 'Largest prize',
    commission: 'Commission',
    wallet: 'Wallet',
    walletFailed: 'The wallet could not be read.',
    walletLow: 'The wallet is nearly empty. Ask for a top-up.',
    createLabels: {
      create: 'Create Game',
      launch: 'Launch Game',
      start: 'Start',
      startGame: 'Start Game',
    },
    creating: 'Creating Game...',
    needsServer: 'The server cannot be reached, and a game cannot start without it.',
    wrongClock: (time: string) =>
      `Check the server's clock: it says ${time}, before its newest record.`,
    noStore:
      "This browser's store is full or switched off: a reload or a power cut could lose a game.",
    startAnyway: 'Nothing was paid. Press again to play all the same.',
    stillTrying: 'The server is slow to answer. Still trying…',
    unanswered: 'No answer came, so the game may or may not have started.',
    notSafeToRetry: 'Look at the last five games before you start it again.',
    safeToRetry: 'Starting the same game again will not charge you twice.',
    alreadyPaid: (game: number) =>
      `Game ${game} was paid for, though its answer was lost. Resume it or end it first.`,
    reserve: 'Reserve',
    payFor: (game?: number) => `Pay for ${game ? `game ${game}` : 'the last game'}`,
    freeGameDue: (time: string) => `Free game: start by ${time}`,
    withBonus: (amount: string) => `With a bonus of ${amount} Birr`,
    steps: { game: 'Game', cards: 'Cards', start: 'Launch' },
    layoutNames: {
      v1: 'Classic',
      v2: 'Side menu',
      v3: 'Wall',
      v4: 'Till',
      v5: 'Steps',
      v6: 'Keyboard',
      v7: 'Touch',
      v8: 'Phone',
      styled: 'Styled',
      plain: 'Plain',
    },
  },

  multiplier: {
    allCommon: 'All Common Patterns',
    defaultBet: 'Bet per card',
    defaultBetHint: "Each card's bet can be changed in the list.",
    bets: 'Betting Amounts',
    betOn: (card: number) => `Bet on card ${card}`,
  },

  openGames: {
    title: 'Open games',
    isOpen: 'is still open',
    endWarning: 'If another device is calling this game, it is stopped.',
    resume: 'Resume',
    end: 'End',
    failed: 'Open games could not be fetched.',
  },

  commitment: {
    title: 'Commitment',
    addSeed: 'add a seed',
    clientSeed: "Player's seed",
    changed:
      'Another game has used that commitment, so there is a new one. Show it to the players, then start.',
  },

  outbox: {
    title: 'Not yet on the server',
    waiting: (count: number) => `${count} waiting to be sent`,
    refused: (count: number) => `${count} refused by the server`,
    claim: (cards: number | string) => `claim of card ${cards}`,
    end: 'End',
    void: 'void request',
    calls: (count: number) => plural(count, 'call'),
    earlier: (count: number) => `${count} from earlier games`,
    discard: 'Discard',
    logoutWarning:
      "A game's result is still in this browser. If you log out, it is sent only when this hall signs in here again.",
    stay: 'Stay signed in',
    empty: 'Everything has arrived.',
    unsaved: 'This browser could not save the result. Keep the page open until nothing is waiting.',
  },

  wrongSetup: {
    readAnswer: 'Read',
    title: 'Wrong setup',
    explanation:
      'The game ends, and its sale comes back for you to correct. The commission is returned only if your reseller grants the void.',
    reason: 'What was wrong?',
    example: 'Card 12 was left out',
    noReason: 'Say what was wrong.',
    submit: 'End and ask for a void',
    statuses: { open: 'void asked for', granted: 'void granted', refused: 'void refused' },
  },

  jackpot: {
    play: 'Play Jackpot',
    off: 'Off',
    settings: 'Jackpot settings',
    loadFailed: 'The jackpot could not be read.',
  },

  lastGames: {
    date: 'Date',
    status: 'Status',
    payout: 'Payout to winner',
    houseWon: 'House won',
    unclaimed: 'Unclaimed',
    none: 'No games have been played yet.',
  },

  live: {
    nextNumber: 'Next Number',
    nextNumberIn: 'Next Number in',
    seconds: 'sec',
    board: 'Board',
    called: 'called',
    paused: 'Paused',
    allCalled: 'All balls are called',
    toWin: 'To win',
    freeGame: 'Free game',
    bonus: 'bonus',
    ownBetTimes: (multiplier: number) => `Your bet × ${multiplier}`,
    each: 'each',
    houseCards: 'House cards',
    lockedCards: 'Locked',
    resume: 'Resume',
    pause: 'Pause',
    shuffle: 'Shuffle',
    stopShuffle: 'Stop shuffle',
    end: 'End',
    ending: 'Ending...',
    volume: 'Volume',
    repeat: 'Repeat the last call',
    history: 'Called numbers, in order',
    noCalls: 'No ball has been called yet.',
    options: 'Voice and speed',
    loadingAudio: 'Loading audio',
    skipAudio: 'Play without waiting',
    missingClips: (names: string) => `These sounds did not load and will be silent: ${names}`,
    andMore: (count: number) => ` and ${count} more`,
    offline: 'No connection. Play on.',
    takenOver: 'Taken from another device, where a prize may have been paid. Ask before paying.',
    wonElsewhere: (cards: string) =>
      `Card ${cards} won on another device, and may have been paid. Do not pay twice.`,
    pauseReasons: {
      recovered: 'The game is back where it stopped. Press Resume.',
      recoveredWon: 'The game is back, and has been won. Press End.',
      hidden: 'Paused because this window was hidden. Press Resume.',
      slept: 'Paused because the computer slept or stalled. Press Resume.',
      silent: 'The browser stopped the sound, so the game is paused. Press Resume.',
    },
    endQuestion: 'End without a winner?',
    endWarning: 'The game will be marked as unclaimed. Its commission is not returned.',
    endAnyway: 'End the game',
    keepPlaying: 'Keep playing',
    uncheckedQuestion: (card: string) => `Card ${card} has not been checked`,
    uncheckedWarning: 'It may have won. No card can be checked after End.',
    endUnchecked: 'End without checking',
    confirmEnd: 'Press Enter to end the game, or type another card.',
    checkFirst: 'Check or delete the typed number first.',
    isEnding: 'The game is being ended, and can no longer be changed.',
    alreadyEnded: 'This game has already been ended. A card checked since then wins nothing.',
    voided: 'This game has been made void. Give the players their stakes back.',
    otherWinners: (winners: string) =>
      `The server recorded a different result. Pay only this: ${winners}. Another device may have paid it.`,
    noWinner: 'no winner',
    withdrawQuestion: 'Withdraw the win and go on?',
    withdrawWarning: (cards: string) =>
      `The win of card ${cards} will be withdrawn, and the owner will see that it was.`,
    withdraw: 'Withdraw and resume',
    keepWin: 'Keep the win',
    houseClose: 'Close and Return to Dashboard',
    layoutNames: { v1: 'Stage', v2: 'Light board', v3: 'Daylight' },
  },

  check: {
    title: 'Check a card',
    cardNumber: 'Card number',
    submit: 'Check',
    lock: 'Lock card',
    exit: 'Exit',
    winner: 'Winner!',
    notWinner: 'Not a winner',
    late: 'Late',
    lateReason: (call: number) => `Already complete at call ${call}, before the last ball`,
    checkedCount: (count: number) => `${count} cards checked`,
    locked: 'Locked',
    completed: (call: number, ball: string) => `Completed at call ${call}, with ${ball}`,
    missing: (count: number) => `${plural(count, 'cell')} missing`,
    houseWins: 'A house card completed first',
    amount: 'Winning Amount',
    tax: 'tax',
    cashToPay: 'Cash to pay',
    alreadyChecked: 'This card has already been checked',
    noneChecked: 'No card has been checked yet',
    enterCard: 'Enter a card number.',
    lockDone: (card: number) => `Card ${card} has been locked and will not be checkable again`,
    failed: 'Error occurred while checking the winner card.',
    disagreed: "The server's verdict is different.",
  },

  keys: {
    title: 'Keys',
    typeCard: 'Type a card number',
    typeClaim: 'Pause, and type a card to check',
    toggleCalling: 'Pause or resume',
    closeDialog: 'Close the dialog',
    moveInGrid: 'Move in the card grid; Space picks',
  },
};

/** Pages and dialogs that most games never open. */
export const onDemand = {
  blocked: {
    title: 'Access Blocked',
    text: 'Your IP has been blocked due to too many failed attempts. Contact support if you think this is an error.',
  },

  jackpot: {
    rate: 'Share of commission',
    enable: 'Enable jackpot',
    saved: 'Jackpot settings updated successfully',
    saveFailed: 'Failed to update jackpot settings',
    unknown: 'No answer came, so the settings may or may not be saved.',
    findingOut: 'Finding out…',
    gateTitle: "Owner's permission",
    passcode: "Owner's passcode",
    gatePassed: 'Authentication successful',
  },

  print: {
    title: 'Select Cards to Print',
    cardLabel: (card: number) => `Cartella ${card}`,
    perSheet: 'Cards on a sheet',
    submit: (count: number) => `Print Selected Cards (${count})`,
    sheetTitle: 'Bingo Card',
    cardNumber: (card: number) => `Card #${card}`,
    blocked: 'The browser blocked the print window. Allow pop-ups for this site, then try again.',
  },

  roomHint: (code: string) =>
    `The hall's code is ${code}. Open the first address on a television, and give players the second.`,
  reserveHint: 'Set credit aside on this laptop, and play on when the line is down.',
  tillHint: 'Open a shift, record what leaves the till, and count it at the end.',

  gallery: { cardNumber: (card: number) => `Card No. ${card}` },

  announcement: { title: 'Announcement' },
  bonusGames: {
    title: 'Bonus games',
    failed: 'The bonus site could not be reached.',
    blocked: 'The browser blocked the new tab.',
  },
};

/** A winner's slip, in a hall that withholds tax. */
export const slip = {
  title: 'Winner’s slip',
  prize: 'Prize',
  tax: 'Tax withheld',
  taxAt: (percent: number) => `Tax withheld, ${percent}%`,
  era: 'E.C.',
  signatures: ['Winner’s name and signature', 'Cashier’s signature'],
  print: 'Print',
};

/** Cashiers and shifts. */
export const till = {
  // The server's own words are English.
  refusals: {} as RefusalTexts,
  pickCashier: 'Pick a cashier',
  shiftIsOpen: 'The shift is open',
  noShift: 'No shift is open',
  accept: {
    title: 'Were these your games?',
    submit: 'They were mine',
    question: (games: number) =>
      `While the line was down, ${games} ${games === 1 ? 'game was' : 'games were'} played under your name with no PIN. Until you accept them, and any shift with them, the last cashier who gave a PIN answers for them.`,
  },
  lastSheet: 'The last sheet',
  unknown: 'No answer came, so this may or may not be recorded. Finding out…',
  cashier: {
    title: 'Who is at the till?',
    name: 'Cashier',
    pin: 'PIN',
    submit: 'Sign in',
    change: 'Change cashier',
    skip: 'Go on without a cashier',
    none: 'This hall has no cashier who is switched on. The owner adds them in Hall Settings.',
    offline:
      'A PIN cannot be checked offline. The last cashier who gave one answers for your games until you accept them.',
    noName: 'Pick your name first.',
    noPin: (min: number, max: number) => `Type your PIN, of ${min} to ${max} digits.`,
  },
  amounts: {
    missing: 'Enter the amount.',
    negative: 'An amount cannot be negative.',
    unreadable: (typed: string) => `“${typed}” is not an amount. Type it like 1500 or 1,500.50.`,
  },
  open: {
    title: 'Open a shift',
    openingCash: 'Cash in the till now, Birr',
    lastCount: (amount: string) => `The last shift counted ${amount}.`,
    sinceClose: (amount: string) => `Games have changed that by ${amount} since.`,
    isOther: 'Another figure is marked for the owner.',
    submit: 'Open the shift',
  },
  kinds: { expense: 'Expense', refund: 'Refund', added: 'Cash added', collected: 'Cash collected' },
  kindHints: {
    expense: 'Cash from the till that was spent for the hall.',
    refund: 'Stakes that were handed back to the players. Wrong setup records its own.',
    added: 'Cash that was put into the till, such as change or money for a jackpot.',
    collected: 'Cash that was taken away for the owner, who is asked to confirm it.',
  },
  move: {
    title: 'Movements',
    amount: 'Amount, Birr',
    note: 'Note',
    noNote: 'Say in the note what it was for.',
    game: 'Game',
    chooseGame: 'Choose the game.',
    noGame: 'An earlier game',
    submit: 'Record',
    reverse: 'Reverse',
    reversalHint: 'This takes the movement back. Both stay on the sheet.',
    reason: 'What was wrong?',
    noReason: 'Say what was wrong.',
    reversalOf: (kind: string) => `Reversal: ${kind}`,
    isReversed: 'reversed',
    collection: { asked: 'not yet confirmed', confirmed: 'confirmed', disputed: 'not received' },
  },
  close: {
    title: (shift: number) => `Close shift ${shift}`,
    hint: 'Count all the cash in the till. What it should hold is shown afterwards.',
    way: 'How to count',
    ways: { notes: 'By notes', sum: 'As one sum' },
    notesOf: (birr: number) => `Notes of ${birr}`,
    coins: 'Coins, in Birr',
    total: 'Together',
    notACount: (typed: string) => `“${typed}” is not a count.`,
    next: 'Next',
    warning: 'A close cannot be changed afterwards. Cancel to count again.',
    submit: 'Close the shift',
    unsettled: (games: string) => `Game ${games} has a winner. End it before the shift is closed.`,
    undelivered: "A game's result has not reached the server. Close the shift once it has.",
  },
  sheet: {
    title: (shift: number) => `Shift ${shift}`,
    opened: (time: string, name: string) => `Opened ${time} by ${name}`,
    closed: (time: string, name: string) => `Closed ${time} by ${name}`,
    games: (count: number) => plural(count, 'game'),
    offline: 'The count is recorded. The expected cash is worked out when the line returns.',
    later: (expected: string, difference: string) =>
      `More reached this shift after its close. With that, the expected cash is ${expected} and the difference ${difference}.`,
    otherOpening: (amount: string) => `The till should have opened with ${amount}.`,
    cash: 'Cash, in Birr',
    lines: {
      openingCash: 'Opening cash',
      stakes: 'Stakes',
      prizesPaid: 'Prizes paid',
      taxWithheld: 'Tax withheld',
      refunds: 'Refunds',
      expenses: 'Expenses',
      collected: 'Cash collected',
      added: 'Cash added',
    },
    expectedCash: 'Expected cash',
    countedCash: 'Cash counted',
    notCounted: 'Not counted',
    agrees: 'The count agrees',
    short: 'Short',
    over: 'Over',
    print: 'Print',
    signatures: ['Cashier’s signature', 'Owner’s signature'],
  },
};

/** Play without the server. */
export const reserve = {
  refusals: RESERVE_REFUSALS,
  title: 'Reserve for outages',
  passcode: "Owner's passcode",
  needsHttps:
    'A reserve needs an https address, or a server on this laptop. At a plain http address the browser cannot open the caller without a line.',
  noStore: 'This browser cannot store a reserve. Free some disk space, or leave private browsing.',
  wentOffline:
    "The line is down, so this game goes on the reserve. Show the new commitment, take any player's seed again, and start again.",
  walletIsShort:
    "The wallet is short, so this game goes on the reserve. Show the new commitment, take any player's seed again, and start again.",
  otherCommitment:
    "This game goes on the reserve, which has its own commitment. Show it, take any player's seed again, and start again.",
  seedDropped: "The commitment has changed. Show the new one, and take the player's seed again.",
  none: 'This laptop holds no reserve.',
  noRoom: 'This browser cannot store the game, so it cannot start offline. Free some disk space.',
  otherDeck:
    "The hall's cards were changed just as the line dropped. Offline games use the cards from before that, so sell those.",
  keptHere: 'Offline. This game is kept on the laptop.',
  notOnOffer: 'No jackpot, bonus or free game just now',
  setAside: (count: number) =>
    `The server could not take ${count} of the records, and has kept them for the reseller.`,
  stillWaiting:
    'Some games have yet to reach the server. The reserve can be returned once they have.',
  tillChanged: 'The shift has changed in another window. Close this, and open the till again.',
  notReversible: 'This has been reversed already, or the owner has answered for it.',
  refundTooLarge: "That is more than is left of this game's stakes.",
  stops: {
    expired:
      'The reserve has expired, 72 hours after it was last renewed. Check the laptop’s date, or connect it, even for a minute.',
    blocked: 'This hall is blocked, so the reserve starts no game. Ask the reseller.',
    switchedOff: 'The reseller has switched the reserve off.',
    closed:
      "The reseller has settled this laptop's reserve. The owner can set up another in Settings.",
    returning: 'The reserve is being returned. Return it again, or save its size to use it again.',
    unknown:
      'The server no longer knows this reserve. When the owner saves its size again, its games are delivered.',
  },
  status: {
    why: { down: 'Offline', back: 'Reconnecting', up: 'Wallet short' },
    covers: (count: number) => `Covers ${count} more ${count === 1 ? 'game' : 'games'}`,
    holds: (amount: string) => `Reserve ${amount}`,
    stopped: 'The reserve is stopped',
    waiting: (count: number) => `${count} to deliver`,
  },
  facts: {
    left: 'Left',
    size: 'Refilled to',
    until: 'Plays offline until',
    waiting: 'Games to deliver',
    overdrawn: 'The wallet is below zero, so the reserve is not renewed. Ask for credit.',
    notKept:
      'The browser has refused to keep this storage when the disk runs short. Install the caller from the address bar, and save waiting games to a file.',
    doNotClear:
      "Never clear this browser's data. That drops the games that wait, and only the reseller can then settle the reserve.",
  },
  keep: {
    open: 'Change the size',
    title: 'Reserve for outages',
    submit: 'Save',
    hint: 'This much moves from the wallet to this laptop, which plays on with it for up to 72 hours without a line. It is refilled by itself.',
    amount: 'Credit to keep',
    noAmount: 'Type the credit to keep, such as 5000.',
  },
  return: {
    open: 'Return it',
    title: 'Return the reserve',
    submit: 'Return it',
    hint: 'What is left goes back to the wallet, and this laptop can no longer start a game without a line.',
    done: (amount: string) => `${amount} is back in the wallet.`,
  },
  save: {
    submit: 'Save them to a file',
    hint: (address: string) =>
      `The games arrive by themselves when the line returns. To deliver them sooner, copy them to a phone and open ${address} on it.`,
  },
  signOut: {
    noWayBack: 'The line is down. After a sign-out nobody can sign in or play until it returns.',
    waiting: (count: number) =>
      `Games still to deliver: ${count}. If the page is closed first, they wait for the next sign-in on this laptop, so do not clear its browser.`,
  },
  deliver: {
    title: 'Deliver offline games',
    hint: "Choose the file that was saved on the hall's laptop. Games that arrive twice count once.",
    file: 'File of games',
    holds: (hall: string, count: number) => `${hall}: ${count} ${count === 1 ? 'game' : 'games'}`,
    submit: 'Deliver',
    done: 'The server has them all.',
    notAFile:
      'This is not a file of offline games, or it was cut short. Save it again on the laptop.',
    tooLarge: (megabytes: number) =>
      `A file of offline games is at most ${megabytes} MB, so this is another file.`,
  },
};

/** The room's screens, in the second window and on a television. */
export const display = {
  waiting: "Waiting for the operator's window",
  howTo:
    'Open the setup screen or a game in this browser. Drag this window to the television, and double-click it or press F for full screen.',
  sold: 'Cards sold',
  notSold: 'was not sold for this game',
  noneSold: 'Choose your cards',
  page: (page: number, of: number) => `${page} of ${of}`,
  bet: 'Bet',
  commitment: 'Commitment to the next draw',
  scan: (game?: number) => `Scan to check ${game ? `game ${game}` : 'the last game'}`,
  scanToPlay: 'Follow your cards on your phone',
  waitingForHall: 'Waiting for the next game',
  nextGame: 'Next game',
  lastCall: 'Last cards!',
  freeGame: 'Free game: every Birr goes to the prize',
  bonus: (amount: string) => `The prize includes a bonus of ${amount}`,
  lastWinners: 'Last winners',
  cards: (numbers: string) => `Card ${numbers}`,
  tie: (winners: number, amount: string) => `${winners} winners share ${amount}`,
  withBonus: 'With the bonus',
  tax: (amount: string) => `Tax ${amount}`,
  cashToPay: (amount: string) => `Cash to pay ${amount}`,
};

/** Bonuses for how a game is won. */
export const offers = {
  forWin: (amount: string, calls?: number, pattern?: string) =>
    `+${amount} for a win${pattern ? ` with ${pattern}` : ''}${calls ? ` within ${calls} calls` : ''}`,
};

/** The live screen while it takes late cards. */
export const lateCards = {
  start: 'Start calling',
  back: 'Back to setup',
  entry: 'Late cards',
  isOpen: 'Still selling',
  unpaid: 'The game is paid for and drawn at the first ball',
  unanswered:
    'This game may be paid for already, so it takes no more cards. Press Start calling again: it is not paid twice.',
  added: 'Late cards:',
};

/** What a television and a phone say of their room. */
export const room = {
  titles: { tv: 'Bingo on this screen', play: 'Follow your cards' },
  code: "The hall's code",
  open: 'Open',
  askForCode: 'The cashier has the code. It has six letters and digits.',
  connecting: 'Connecting to the hall…',
  refusals: {
    wrongCode:
      'No hall has this code. It may have been replaced, so ask the cashier for the new one.',
    tooManyTries: 'Too many wrong codes have come from this network. Try again in a few minutes.',
    roomFull: 'This hall has as many viewers as it can take. Trying again…',
  },
  notLive: 'Not live',
  lost: 'The connection is lost, and this screen is trying again. Listen to the caller.',
  silent: 'No news is coming from the cashier. Listen to the caller.',
  soundOn: 'Turn sound on',
  soundOff: 'Turn sound off',
};

/** A player's phone. */
export const player = {
  languageMenu,
  yourCards: 'The numbers of your cards',
  example: 'Your card numbers: 7, 23',
  howTo: 'Enter the number of each card that you bought. Tap a ball on a card to mark it.',
  tooMany: (max: number) => `A phone follows at most ${max} cards.`,
  noFace: 'The card will show when the connection is back.',
  states: {
    sold: 'In the next game',
    unsold: 'Not sold yet',
    playing: 'In this game',
    absent: 'Not in this game',
    locked: 'Locked',
    won: 'Winner!',
    notInDeck: 'No such card',
  },
  tellCashier: 'If you paid for it, tell the cashier now.',
  afterTax: (cash: string) => `${cash} after tax`,
  autoMarking: 'Mark for me',
  shout: 'Shout “Bingo!” The cashier checks the card.',
  allBalls: 'All called balls',
  between: 'Between games',
  checkDraw: (game?: number) => `Check the draw of ${game ? `game ${game}` : 'the last game'}`,
  checking: 'Drawing the game again…',
  draws: {
    holds: 'The draw checks out. This phone drew the game again, and got the same balls.',
    witnessed: 'The draw checks out, with the commitment and the balls that this phone saw.',
    fails: 'The draw does not check out. Tell the hall’s owner.',
    notYet: 'The proof has not reached the server yet. Try again soon.',
    failed: 'The proof could not be fetched. Try again.',
  },
  wholeProof: 'See the whole proof',
};

/** The question after a game is taken from another device. */
export const lastBall = {
  title: 'Which ball did the hall hear last?',
  warning:
    'This game was on another device, and may have gone on there. Ask the players, and ask whether a prize was paid.',
  recorded: (call: number) => `The last ball on record, call ${call}`,
  confirm: (ball: string) => `${ball} was the last`,
  confirmNone: 'No ball was called',
  later: 'Or type a later ball that the hall heard',
  submit: 'Go to this ball',
  notABall: 'Type a ball from 1 to 75.',
  earlier: (ball: string) => `${ball} was called earlier, and the calls on record stand.`,
  skip: (count: number, ball: string) => `Mark ${count} more balls as called, up to ${ball}`,
  skipWarning: 'This cannot be undone. Check the number first.',
};

/** The dialog for a player's seed. */
export const seed = {
  explanation:
    'This is the fingerprint of the secret that the next draw comes from. A player who notes it now can check after the game that the secret was not changed.',
  seedHint:
    'Any word or number from a player is mixed into the draw. It is best given once the cards are sold. Left empty, a random one is used.',
  tooLong: (length: number, max: number) =>
    `The seed has ${length} characters, and may have ${max}.`,
};

/** The proof page, and the dialog that leads to it. */
export const proof = {
  title: 'Check the draw',
  checking: 'Drawing the game again...',
  holds: 'The draw checks out',
  holdsBecause: 'This device drew the game again, and got the same 75 balls.',
  fails: 'This proof does not hold',
  checks: PROOF_CHECK_NAMES,
  faults: PROOF_FAULTS,
  outcomes: { passed: 'Passed', failed: 'Failed', skipped: 'Not checked' },
  noGame: 'This address names no game. Scan the code that the hall shows after a game.',
  notFound:
    'The server has no such game. Scan the code again. A game that was played offline arrives when the line returns.',
  notEnded:
    'The proof is given once the game has ended and its end has reached the server. If the hall has no network just now, try again later.',
  offline:
    "This game was played offline, so its seed was made on the hall's laptop and not by the server. Unless a player gave a seed after the commitment was shown, the laptop could have chosen the draw.",
  otherGame: 'The server answered with the proof of another game.',
  compare:
    'Compare it with the one shown before the cards were chosen. If the two differ, this proves nothing.',
  replay: 'Replay a card',
  call: (call: number) => `Call ${call}`,
  calls: 'Calls made',
  earlier: 'One call back',
  later: 'One call on',
  notInGame: (card: string) => `Card ${card} was not in this game.`,
  houseCard: 'House card',
  first: (cards: string, call: number) => `First to complete: card ${cards}, at call ${call}.`,
  completesAt: (call: number) => `Go to call ${call}, where it completes`,
  terms: 'What the draw follows from',
  needed: (count: number) => `any ${count} of these`,
  soldCards: 'Cards sold',
  serverSeed: 'Server seed',
  none: 'None',
  save: 'Save the proof',
  scan: "Scan this with a phone's camera to draw the game again and replay any card.",
  noAddress:
    'There is no code, because phones cannot reach this computer at its present address. Start the server with --lan and have them join the same Wi-Fi, or set BINGO_PUBLIC_URL to its public address.',
  endIsWaiting: "This game's End has not reached the server yet, so its proof is not there.",
  needsServer: 'The proof comes from the server, once the End has reached it.',
  openHere: 'Open the proof here',
  limits:
    "This shows that the balls follow from a seed that was fixed beforehand. It does not show that nobody knew them, who claimed, or what was paid. The page itself comes from the hall's server: a saved proof can be checked elsewhere, with “bingo-hall verify”.",
};
