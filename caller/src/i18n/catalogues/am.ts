// The caller's Amharic. It is machine-made, and no native speaker has reviewed it.
import { VOICE_NAMES } from '@bingo-hall/shared/voices';
import { AMHARIC } from '@bingo-hall/shared/words';
import type { Catalogue } from '../languages';

/** The sign-in page and the error page. */
export const signIn: Catalogue['signIn'] = {
  languageName: 'አማርኛ',
  productName: 'ቢንጎ ቤት',
  newGame: 'አዲስ ጨዋታ',

  failures: {
    unexpected: 'ያልተጠበቀ ስህተት ተፈጥሯል!',
    notFound: '404 ገጹ አልተገኘም',
    chunk: (name, cause) => `የመተግበሪያውን ክፍል ${name} መጫን አልተቻለም። (${cause})`,
    network: 'ከሰርቨሩ ጋር መገናኘት አልተቻለም። ግንኙነቱን አረጋግጠው እንደገና ይሞክሩ።',
    noConnection: 'ግንኙነት የለም',
    offline: 'ይህ ክፍል መጀመሪያ ሲከፈት ሰርቨሩ ያስፈልገዋል። ግንኙነቱ ሲመለስ እንደገና ይሞክሩ።',
    reload: 'እንደገና ጫን',
    noApiUrl: 'የሰርቨሩ አድራሻ አልተገለጸም። ቅንብሮቹን ያረጋግጡ።',
    request: 'ጥያቄው አልተሳካም',
    server: 'ሰርቨሩ ያልተጠበቀ ስህተት አጋጥሞታል።',
    unauthorized: 'አልተፈቀደም',
  },

  signIn: {
    tagline: 'ጨዋታ ለመጀመር ይግቡ',
    username: 'የተጠቃሚ ስም',
    password: 'የይለፍ ቃል',
    version: 'የካርቴላ ዓይነት',
    versionName: (version) => `ካርቴላ ${version}`,
    themed: { submit: 'ቢንጎ ተጫወት!', busy: 'ቁጥሮች እየተጠሩ ነው...' },
    plain: { submit: 'ግባ', busy: 'በመግባት ላይ...' },
    missing: 'የተጠቃሚ ስምና የይለፍ ቃል ያስገቡ።',
    disabled: 'በዚህ አድራሻ መግባት ተዘግቷል።',
  },
};

/** Setup, the live game and the pages beside them. */
export const game: Catalogue['game'] = {
  ...AMHARIC,
  refusals: {
    ...AMHARIC.refusals,
    deckNotFound: () => 'ይህ አዳራሽ እንዲህ ያሉ ካርቴላዎች የሉትም።',
    tooManyRequests: (max) => `አንድ ቤት ከ${max} በላይ መልስ የሚጠብቁ እንዲህ ያሉ ጥያቄዎች ሊኖሩት አይችልም።`,
  },
  loadFailures: {
    storage: 'ብራውዘሩ ጨዋታውን ማስቀመጥ አልቻለም። ጨዋታው እስኪያልቅ ገጹን አይዝጉ፣ እንደገናም አይጫኑ።',
    deck: 'የካርቴላዎቹን መረጃ ማግኘት አልተቻለም።',
    cardFromServer: 'ካርቴላውን ከሰርቨሩ ማምጣት አልተቻለም',
    cardDetails: 'ካርቴላውን ማግኘት አልተቻለም። እባክዎ እንደገና ይሞክሩ።',
  },
  close: 'ዝጋ',
  cancel: 'ተው',
  save: 'አስቀምጥ',
  done: 'እሺ',
  back: 'ተመለስ',
  retry: 'እንደገና ሞክር',
  loading: 'በመጫን ላይ...',
  fullscreen: 'ሙሉ ስክሪን',
  fullscreenFailed: 'ይህ ብራውዘር ወደ ሙሉ ስክሪን አይቀየርም።',
  layout: 'አቀማመጥ',
  free: 'ነፃ',
  card: (card) => `ካርቴላ ${card}`,
  cardCount: (count) => `${count} ካርቴላ`,
  gameNumber: (number) => `ጨዋታ ${number}`,
  nextBoard: 'ቀጣዩን ዝግ አሳይ',
  anyPatternHint: 'አግድም፣ ቁልቁል፣ ሰያፍ፣ የውጭ ወይም የመሃል ማዕዘን',
  or: ' ወይም ',
  anyOfPatterns: (count) => `ከ${count} ዝጎች አንዱ`,
  voices: VOICE_NAMES.am,
  kindHints: {
    regular: 'አንድ ፍትሃዊ ብወዛ',
    fast: 'ከ8 ፍትሃዊ ብወዛዎች አጭሩ',
    'strategic-six-call': 'አንድ ካርቴላ በስድስት ጥሪ ውስጥ ይዘጋል',
    slow: 'ከ8 ፍትሃዊ ብወዛዎች ረጅሙ',
    house: 'እኩል የቤት ካርቴላዎች ይገባሉ፤ ደራሹ እጥፍ ነው',
    jackpot: 'አሸናፊው ጃክፖቱን ይወስዳል',
    multiplierBingo: 'የአሸናፊው መደብ ይባዛል',
  },


  menu: {
    title: 'ማውጫ',
    reports: 'ሪፖርት',
    settings: 'ቅንብሮች',
    gallery: 'ሁሉም ካርቴላዎች',
    lastGames: 'ያለፉት አምስት ጨዋታዎች',
    betting: 'የውርርድ ገጽ',
    channel: 'ቻናላችን',
    hallDisplay: 'የአዳራሹን ስክሪን ክፈት',
    checkDraw: 'ያለፈውን ጨዋታ ዕጣ አረጋግጥ',
    logout: 'ውጣ',
  },

  fields: {
    bet: 'መደብ',
    usualBets: 'የተለመዱ መደቦች',
    patterns: 'የዝግ ዓይነት',
    voice: 'የጠሪ ድምፅ',
    speed: 'የጥሪ ፍጥነት',
    noneSelected: 'አልተመረጠም',
    seconds: (seconds) => `${seconds} ሰ`,
    speaksAnnouncements: 'ማስታወቂያዎችን በድምፅ ተናገር',
    callsTwice: 'እያንዳንዱን ቁጥር ሁለቴ ጥራ',
    repeatsOnResume: 'ሲቀጥል የመጨረሻውን ቁጥር ድገም',
    removed: (gone, instead) => `«${gone}» ተወግዷል። በምትኩ «${instead}» ተመርጧል።`,
    savedAtOnce: 'ለውጦች ወዲያውኑ ይቀመጣሉ።',
  },

  setup: {
    kinds: 'የጨዋታ ዓይነት',
    cards: 'ካርቴላዎች',
    entry: 'የካርቴላ ቁጥሮች',
    entryExample: 'ካርቴላ፦ 1-20, 25 31',
    add: 'ጨምር',
    print: 'የተመረጡትን አትም',
    loadingCards: 'ካርቴላዎች በመጫን ላይ...',
    keypad: 'የቁጥር ሰሌዳ',
    backspace: 'የመጨረሻውን አሃዝ አጥፋ',
    restore: 'የተቀመጠውን ምርጫ መልስ',
    repeat: 'ያለፈውን ጨዋታ ካርቴላዎች ድገም',
    clear: 'ምርጫውን አጽዳ',
    remove: (card) => `ካርቴላ ${card}ን አስወጣ`,
    noCards: 'እስካሁን ካርቴላ አልተመረጠም።',
    nothingSaved: 'እስካሁን የተቀመጠ ካርቴላ የለም።',
    alreadySold: (cards) => `አስቀድሞ ተሽጧል፦ ${cards}`,
    entryFaults: {
      unreadable: (part) => `«${part}» የካርቴላ ቁጥር ወይም እንደ 1-20 ያለ ክልል አይደለም።`,
      reversed: (part) => `${part} ከትልቁ ወደ ትንሹ ተጽፏል።`,
      notInDeck: (part) => `ካርቴላ ${part} የለም።`,
    },
    stakes: 'ጠቅላላ መደብ',
    prize: 'ደራሽ',
    largestPrize: 'ከፍተኛው ደራሽ',
    commission: 'ኮሚሽን',
    wallet: 'ቀሪ ሂሳብ',
    walletFailed: 'ቀሪ ሂሳቡን ማንበብ አልተቻለም።',
    walletLow: 'ቀሪ ሂሳቡ ሊያልቅ ነው። ያስሞሉ።',
    createLabels: { create: 'ጨዋታ ፍጠር', launch: 'ጨዋታ አስጀምር', start: 'ጀምር', startGame: 'ጨዋታ ጀምር' },
    creating: 'ጨዋታ እየተፈጠረ ነው...',
    needsServer: 'ከሰርቨሩ ጋር መገናኘት አልተቻለም፤ ያለ እሱ ጨዋታ መጀመር አይቻልም።',
    wrongClock: (time) => `የሰርቨሩ ሰዓት ወደ ኋላ ቀርቷል፦ ${time} ይላል። ያረጋግጡ።`,
    noStore: 'የብራውዘሩ ማከማቻ ሞልቷል ወይም ተዘግቷል፦ ገጹ እንደገና ቢጫን ወይም መብራት ቢጠፋ ጨዋታው ሊጠፋ ይችላል።',
    startAnyway: 'ምንም አልተከፈለም። ቢሆንም ለመጫወት እንደገና ይጫኑ።',
    stillTrying: 'ሰርቨሩ ለመመለስ ዘግይቷል። አሁንም እየሞከረ ነው…',
    unanswered: 'መልስ ስላልመጣ ጨዋታው መጀመሩ አልታወቀም።',
    notSafeToRetry: 'እንደገና ከመጀመርዎ በፊት ያለፉትን አምስት ጨዋታዎች ይመልከቱ።',
    safeToRetry: 'ያንኑ ጨዋታ እንደገና ቢጀምሩ ሁለቴ አይቆረጥብዎትም።',
    alreadyPaid: (game) => `መልሱ ባይደርስም ለጨዋታ ${game} ተከፍሏል። መጀመሪያ እሱን ይቀጥሉ ወይም ይጨርሱ።`,
    freeGameDue: (time) => `ነፃ ጨዋታ፦ እስከ ${time} ይጀምሩ`,
    withBonus: (amount) => `የ${amount} ብር ቦነስን ጨምሮ`,
    steps: { game: 'ጨዋታ', cards: 'ካርቴላዎች', start: 'አስጀምር' },
    layoutNames: {
      v1: 'መደበኛ',
      v2: 'የጎን ማውጫ',
      v3: 'ግድግዳ',
      v4: 'ካዝና',
      v5: 'በደረጃ',
      v6: 'ኪቦርድ',
      v7: 'በንክኪ',
      v8: 'ስልክ',
      styled: 'ያጌጠ',
      plain: 'ቀላል',
    },
  },

  rules: {
    lastBallOnly: 'በመጨረሻው ቁጥር ብቻ',
    wholeBirrPrizes: 'ደራሽ በሙሉ ብር',
    lessCommission: 'ብዜቱ ኮሚሽን ተቀንሶ',
  },

  multiplier: {
    allCommon: 'ሁሉም የተለመዱ ዝጎች',
    defaultBet: 'የአንድ ካርቴላ መደብ',
    defaultBetHint: 'የእያንዳንዱን ካርቴላ መደብ መቀየር ይቻላል።',
    bets: 'የመደብ መጠኖች',
    betOn: (card) => `የካርቴላ ${card} መደብ`,
  },

  openGames: {
    title: 'ያላለቁ ጨዋታዎች',
    isOpen: 'አላለቀም',
    endWarning: 'ይህን ጨዋታ ሌላ መሣሪያ እየጠራ ከሆነ ይቆማል።',
    resume: 'ቀጥል',
    end: 'ጨርስ',
    failed: 'ያላለቁ ጨዋታዎችን ማምጣት አልተቻለም።',
  },

  commitment: {
    title: 'የዕጣ ማኅተም',
    addSeed: 'ቃል ጨምር',
    clientSeed: 'የተጫዋች ቃል',
    changed: 'ያንን የዕጣ ማኅተም ሌላ ጨዋታ ስለተጠቀመበት አዲስ ወጥቷል። ለተጫዋቾቹ አሳይተው ይጀምሩ።',
  },

  outbox: {
    title: 'ገና ወደ ሰርቨር አልተላከም',
    waiting: (count) => `${count} ለመላክ እየጠበቀ ነው`,
    refused: (count) => `${count} በሰርቨሩ ውድቅ ተደርጓል`,
    claim: (cards) => `የካርቴላ ${cards} ማረጋገጫ`,
    end: 'የጨዋታ መጨረሻ',
    void: 'የስረዛ ጥያቄ',
    calls: (count) => `${count} ጥሪ`,
    earlier: (count) => `${count} ካለፉት ጨዋታዎች`,
    discard: 'አስወግድ',
    logoutWarning: 'የአንድ ጨዋታ ውጤት ገና በዚህ ብራውዘር ውስጥ ነው። ከወጡ የሚላከው ይህ ቤት እዚሁ እንደገና ሲገባ ብቻ ነው።',
    stay: 'እዚሁ ቆይ',
    empty: 'ሁሉም ደርሷል።',
    unsaved: 'ብራውዘሩ ውጤቱን ማስቀመጥ አልቻለም። ሁሉም እስኪላክ ገጹን አይዝጉ።',
  },

  wrongSetup: {
    readAnswer: 'አንብብ',
    title: 'የተሳሳተ አጀማመር',
    explanation: 'ጨዋታው ያልቃል፤ ሽያጩም እንዲያስተካክሉት ይመለሳል። ኮሚሽኑ የሚመለሰው ወኪልዎ ስረዛውን ከፈቀደ ብቻ ነው።',
    reason: 'ስህተቱ ምን ነበር?',
    example: 'ካርቴላ 12 ተረስቷል',
    noReason: 'ስህተቱን ይጻፉ።',
    submit: 'ጨርስና ስረዛ ጠይቅ',
    statuses: { open: 'ስረዛ ተጠይቋል', granted: 'ስረዛ ተፈቅዷል', refused: 'ስረዛ ተከልክሏል' },
  },

  jackpot: {
    play: 'ጃክፖት ተጫወት',
    off: 'ጠፍቷል',
    settings: 'የጃክፖት ቅንብሮች',
    loadFailed: 'ጃክፖቱን ማንበብ አልተቻለም።',
  },

  lastGames: {
    date: 'ቀን',
    status: 'ሁኔታ',
    payout: 'ደራሽ',
    houseWon: 'ቤቱ አሸነፈ',
    unclaimed: 'አሸናፊ የለም',
    none: 'እስካሁን የተደረገ ጨዋታ የለም።',
  },




  live: {
    totalCalls: 'ጠቅላላ ጥሪ',
    nextNumber: 'ቀጣይ ቁጥር',
    nextNumberIn: 'ለቀጣይ ቁጥር የቀረው',
    seconds: 'ሰከንድ',
    currentBall: 'የአሁኑ ቁጥር',
    recent: 'በቅርብ የተጠሩ ቁጥሮች',
    board: 'ሰሌዳ',
    called: 'ተጠርቷል',
    ready: 'ዝግጁ',
    paused: 'ቆሟል',
    allCalled: 'ሁሉም ቁጥሮች ተጠርተዋል',
    toWin: 'ለማሸነፍ',
    prize: 'ደራሽ',
    freeGame: 'ነፃ ጨዋታ',
    bonus: 'ቦነስ',
    ownBetTimes: (multiplier) => `መደብዎ × ${multiplier}`,
    upTo: 'እስከ',
    each: 'ለእያንዳንዱ',
    winners: (cards) => `አሸናፊ ካርቴላ ${cards}`,
    houseCards: 'የቤት ካርቴላዎች',
    lockedCards: 'የታሰሩ',
    redraw: 'ድጋሚ ዕጣ፦ ካላለቀ ወይም አሸናፊ ካልነበረው ጨዋታ ጋር አንድ ዓይነት ካርቴላዎች',
    resume: 'ቀጥል',
    pause: 'አቁም',
    shuffle: 'በዉዝ',
    stopShuffle: 'ብወዛ አቁም',
    end: 'ጨርስ',
    ending: 'በመጨረስ ላይ...',
    volume: 'የድምፅ መጠን',
    repeat: 'የመጨረሻውን ጥሪ ድገም',
    history: 'የተጠሩ ቁጥሮች በቅደም ተከተል',
    noCalls: 'እስካሁን የተጠራ ቁጥር የለም።',
    options: 'ድምፅና ፍጥነት',
    loadingAudio: 'ድምፅ በመጫን ላይ',
    skipAudio: 'ሳልጠብቅ ልጫወት',
    missingClips: (names) => `እነዚህ ድምፆች ስላልተጫኑ አይሰሙም፦ ${names}`,
    andMore: (count) => ` እና ሌሎች ${count}`,
    offline: 'ግንኙነት የለም። ጨዋታውን ይቀጥሉ።',
    takenOver: 'ከሌላ መሣሪያ የተወሰደ ነው፤ ደራሹ እዚያ ተከፍሎ ሊሆን ይችላል። ከመክፈልዎ በፊት ያጣሩ።',
    wonElsewhere: (cards) => `ካርቴላ ${cards} በሌላ መሣሪያ አሸንፏል፤ ተከፍሎም ሊሆን ይችላል። ሁለቴ አይክፈሉ።`,
    pauseReasons: {
      recovered: 'ጨዋታው ከቆመበት ተመልሷል። «ቀጥል»ን ይጫኑ።',
      recoveredWon: 'ጨዋታው ተመልሷል፤ አሸናፊ አለው። «ጨርስ»ን ይጫኑ።',
      hidden: 'ይህ መስኮት ስለተደበቀ ጨዋታው ቆሟል። «ቀጥል»ን ይጫኑ።',
      slept: 'ኮምፒውተሩ ስለተኛ ወይም ስለተጓተተ ጨዋታው ቆሟል። «ቀጥል»ን ይጫኑ።',
      silent: 'ብራውዘሩ ድምፁን ስላቋረጠ ጨዋታው ቆሟል። «ቀጥል»ን ይጫኑ።',
    },
    endQuestion: 'ያለ አሸናፊ ይለቅ?',
    endWarning: 'ጨዋታው አሸናፊ እንዳልነበረው ይመዘገባል። ኮሚሽኑ አይመለስም።',
    endAnyway: 'ጨዋታውን ጨርስ',
    keepPlaying: 'ጨዋታው ይቀጥል',
    uncheckedQuestion: (card) => `ካርቴላ ${card} አልተረጋገጠም`,
    uncheckedWarning: 'አሸንፎ ሊሆን ይችላል። ጨዋታው ካለቀ በኋላ ማረጋገጥ አይቻልም።',
    endUnchecked: 'ሳታረጋግጥ ጨርስ',
    confirmEnd: 'ጨዋታውን ለመጨረስ Enter ይጫኑ፤ ወይም ሌላ ካርቴላ ይጻፉ።',
    checkFirst: 'መጀመሪያ የተጻፈውን ቁጥር ያረጋግጡ ወይም ያጥፉ።',
    isEnding: 'ጨዋታው እያለቀ ስለሆነ መቀየር አይቻልም።',
    alreadyEnded: 'ይህ ጨዋታ አስቀድሞ አልቋል። ከዚያ በኋላ የተረጋገጠ ካርቴላ አያሸንፍም።',
    voided: 'ይህ ጨዋታ ተሰርዟል። ለተጫዋቾቹ መደባቸውን ይመልሱ።',
    otherWinners: (winners) =>
      `ሰርቨሩ የመዘገበው ውጤት የተለየ ነው። ይህን ብቻ ይክፈሉ፦ ${winners}። በሌላ መሣሪያ ተከፍሎ ሊሆን ይችላል።`,
    noWinner: 'አሸናፊ የለም',
    withdrawQuestion: 'አሸናፊነቱ ተሰርዞ ይቀጥል?',
    withdrawWarning: (cards) => `የካርቴላ ${cards} አሸናፊነት ይሰረዛል፤ ባለቤቱም ይህን ያያል።`,
    withdraw: 'ሰርዘህ ቀጥል',
    keepWin: 'አሸናፊነቱ ይጽና',
    houseWon: 'የኦንላይን ተጫዋች አሸንፏል!',
    houseClose: 'ዝጋና ወደ ዋናው ገጽ ተመለስ',
    layoutNames: { v1: 'መድረክ', v2: 'የመብራት ሰሌዳ', v3: 'የቀን ብርሃን' },
  },

  check: {
    title: 'ካርቴላ አረጋግጥ',
    cardNumber: 'የካርቴላ ቁጥር',
    submit: 'አረጋግጥ',
    lock: 'ይታሰር',
    exit: 'ተመለስ',
    winner: 'አሸንፏል!',
    notWinner: 'አላሸነፈም',
    late: 'ዘግይቷል',
    lateReason: (call) => `ከመጨረሻው ቁጥር በፊት፣ በ${call}ኛው ጥሪ ዘግቶ ነበር`,
    checkedCount: (count) => `${count} ካርቴላዎች ተረጋግጠዋል`,
    locked: 'ታስሯል',
    completed: (call, ball) => `በ${call}ኛው ጥሪ (${ball}) ዘግቷል`,
    missing: (count) => `${count} ቁጥር ይቀረዋል`,
    houseWins: 'የቤት ካርቴላ ቀድሞ ዘግቷል',
    amount: 'ደራሽ',
    alreadyChecked: 'ይህ ካርቴላ አስቀድሞ ተረጋግጧል',
    noneChecked: 'እስካሁን የተረጋገጠ ካርቴላ የለም',
    enterCard: 'የካርቴላ ቁጥር ያስገቡ።',
    lockDone: (card) => `ካርቴላ ${card} ታስሯል፤ እንደገና አይረጋገጥም`,
    failed: 'ካርቴላውን በማረጋገጥ ላይ ስህተት ተፈጥሯል።',
    disagreed: 'የሰርቨሩ ውሳኔ የተለየ ነው።',
  },

  keys: {
    title: 'ቁልፎች',
    typeCard: 'የካርቴላ ቁጥር ጻፍ',
    typeClaim: 'አቁምና የሚረጋገጠውን ካርቴላ ጻፍ',
    toggleCalling: 'አቁም ወይም ቀጥል',
    closeDialog: 'መስኮቱን ዝጋ',
    moveInGrid: 'በካርቴላዎቹ ላይ ተንቀሳቀስ፤ Space ይመርጣል',
  },
};

/** Pages and dialogs that most games never open. */
export const onDemand: Catalogue['onDemand'] = {
  blocked: {
    title: 'መግባት ታግዷል',
    text: 'በተደጋጋሚ ባልተሳካ ሙከራ ምክንያት አድራሻዎ (IP) ታግዷል። ስህተት ከመሰለዎት ድጋፍ ሰጪውን ያነጋግሩ።',
  },

  jackpot: {
    rate: 'ከኮሚሽን የሚቀመጥ',
    enable: 'ጃክፖትን አብራ',
    saved: 'የጃክፖት ቅንብሮች ተቀምጠዋል',
    saveFailed: 'የጃክፖት ቅንብሮችን ማስቀመጥ አልተቻለም',
    unknown: 'መልስ ስላልመጣ ቅንብሮቹ መቀመጣቸው አልታወቀም።',
    findingOut: 'በማጣራት ላይ…',
    gateTitle: 'የባለቤቱ ፈቃድ',
    passcode: 'የባለቤቱ የሚስጥር ኮድ',
    gatePassed: 'ተፈቅዷል',
  },

  print: {
    title: 'የሚታተሙ ካርቴላዎችን ይምረጡ',
    cardLabel: (card) => `ካርቴላ ${card}`,
    perSheet: 'በአንድ ገጽ ላይ',
    submit: (count) => `የተመረጡትን አትም (${count})`,
    sheetTitle: 'የቢንጎ ካርቴላ',
    cardNumber: (card) => `ካርቴላ #${card}`,
    blocked: 'ብራውዘሩ የማተሚያ መስኮቱን አግዷል። ለዚህ ገጽ ብቅ ባይ መስኮቶችን ፈቅደው እንደገና ይሞክሩ።',
  },

  gallery: { cardNumber: (card) => `ካርቴላ ቁ. ${card}` },

  announcement: { title: 'ማስታወቂያ' },
  bonusGames: {
    title: 'የቦነስ ጨዋታዎች',
    failed: 'ከቦነስ ገጹ ጋር መገናኘት አልተቻለም።',
    blocked: 'ብራውዘሩ አዲሱን መስኮት አግዷል።',
  },
};

/** The hall display. */
export const display: Catalogue['display'] = {
  waiting: 'የአጫዋቹን መስኮት በመጠበቅ ላይ',
  howTo:
    'በዚህ ብራውዘር የዝግጅት ገጹን ወይም ጨዋታ ይክፈቱ። ይህን መስኮት ወደ ቴሌቪዥኑ ጎትተው ለሙሉ ስክሪን ሁለቴ ጠቅ ያድርጉት ወይም F ይጫኑ።',
  sold: 'የተሸጡ ካርቴላዎች',
  noneSold: 'ለቀጣዩ ጨዋታ ካርቴላ ይምረጡ',
  page: (page, of) => `${page} ከ${of}`,
  bet: 'መደብ',
  commitment: 'የቀጣዩ ዕጣ ማኅተም። ፎቶ አንስተው ከጨዋታው በኋላ ያመሳክሩት።',
  scan: (game) => `${game ? `ጨዋታ ${game}ን` : 'ያለፈውን ጨዋታ'} ለማረጋገጥ ስካን ያድርጉ`,
};

/** The question after a game is taken from another device. */
export const lastBall: Catalogue['lastBall'] = {
  title: 'አዳራሹ መጨረሻ የሰማው ቁጥር የትኛው ነው?',
  warning: 'ይህ ጨዋታ በሌላ መሣሪያ ላይ ነበር፤ እዚያም ቀጥሎ ሊሆን ይችላል። ተጫዋቾቹን ይጠይቁ፤ ደራሽ ተከፍሎ እንደሆነም ያጣሩ።',
  recorded: (call) => `የተመዘገበው የመጨረሻ ቁጥር፣ ${call}ኛ ጥሪ`,
  confirm: (ball) => `የመጨረሻው ${ball} ነው`,
  confirmNone: 'ምንም ቁጥር አልተጠራም',
  later: 'ወይም ከዚያ በኋላ የተሰማውን ቁጥር ይጻፉ',
  submit: 'ወደዚህ ቁጥር ሂድ',
  notABall: 'ከ1 እስከ 75 ያለ ቁጥር ይጻፉ።',
  earlier: (ball) => `${ball} ቀደም ብሎ ተጠርቷል፤ የተመዘገቡት ጥሪዎች ይጸናሉ።`,
  skip: (count, ball) => `እስከ ${ball} ያሉትን ${count} ቁጥሮች እንደተጠሩ መዝግብ`,
  skipWarning: 'ይህ አይመለስም። መጀመሪያ ቁጥሩን ያረጋግጡ።',
};

/** The dialog for a player's seed. */
export const seed: Catalogue['seed'] = {
  explanation: 'ይህ ቀጣዩ ዕጣ የሚወጣበት ሚስጥር አሻራ ነው። አሁን የመዘገበው ተጫዋች ሚስጥሩ እንዳልተቀየረ ከጨዋታው በኋላ ማረጋገጥ ይችላል።',
  seedHint:
    'ተጫዋች የሚሰጠው ማንኛውም ቃል ወይም ቁጥር ከዕጣው ጋር ይቀላቀላል። ካርቴላዎቹ ከተሸጡ በኋላ ቢሰጥ ይመረጣል። ባዶ ከሆነ በዘፈቀደ ይመረጣል።',
  tooLong: (length, max) => `ቃሉ ${length} ፊደላት አሉት፤ የሚፈቀደው ${max} ነው።`,
};

/** The proof page, and the dialog that leads to it. */
export const proof: Catalogue['proof'] = {
  title: 'ዕጣውን ያረጋግጡ',
  checking: 'ዕጣው እንደገና እየወጣ ነው...',
  holds: 'ዕጣው ትክክል ነው',
  holdsBecause: 'ይህ መሣሪያ ዕጣውን እንደገና አውጥቶ እነዚያኑ 75 ቁጥሮች አግኝቷል።',
  fails: 'ይህ ማስረጃ ትክክል አይደለም',
  checks: {
    format: 'ማስረጃው የተሟላ ነው',
    commitment: 'የሰርቨሩ ቁልፍ ከማኅተሙ ጋር ይስማማል',
    balls: '75ቱም ቁጥሮች ከቁልፉና ከተጫዋች ቃሉ የወጡ ናቸው',
    houseCards: 'የቤት ካርቴላዎቹ ከቁልፉና ከተጫዋች ቃሉ የወጡ ናቸው',
    winner: 'ቀድሞ የዘጋው የተጠቀሰው ካርቴላ ነው',
  },
  faults: {
    field: (field) => `«${field}» ጎድሏል፣ ተበላሽቷል፣ በጣም ትልቅ ነው ወይም ከጨዋታው ጋር አይስማማም።`,
    version: (version) => `የዕጣው ስሪት ${version} ነው፤ ይህ ፕሮግራም አያውቀውም።`,
    seed: () => 'የሰርቨሩ ቁልፍ ማኅተሙ የተሠራበት አይደለም።',
    terms: () =>
      'ይህ ቁልፍ፣ የተጫዋች ቃል፣ ካርቴላዎች፣ የዝግ ዓይነቶችና የጨዋታ ዓይነት ሌላ ዕጣ ይሰጣሉ። ከእነሱ አንዱ ወይም የቁጥሮቹ ዝርዝር ተቀይሯል።',
    ball: (call, stated, drawn) => `${call}ኛው ጥሪ «${stated}» ተብሏል፤ ዕጣው ግን ${drawn} ይሰጣል።`,
    houseCards: () => 'ዕጣው ለቤቱ ሌሎች ካርቴላዎችን ይሰጣል።',
    winner: (card, call) => `ውጤቱ የዕጣው አይደለም፤ በዕጣው ካርቴላ ${card} በ${call}ኛው ጥሪ ቀድሞ ይዘጋል።`,
  },
  outcomes: { passed: 'አልፏል', failed: 'አላለፈም', skipped: 'አልተረጋገጠም' },
  noGame: 'ይህ አድራሻ ጨዋታ አይጠቅስም። አዳራሹ ከጨዋታ በኋላ የሚያሳየውን ኮድ ስካን ያድርጉ።',
  notFound: 'ሰርቨሩ ላይ እንዲህ ያለ ጨዋታ የለም። ኮዱን እንደገና ስካን ያድርጉ።',
  notEnded: 'ማስረጃው የሚሰጠው ጨዋታው አልቆ ማለቁ ሰርቨሩ ጋ ሲደርስ ነው። አዳራሹ አሁን ኔትወርክ ከሌለው ቆይተው ይሞክሩ።',
  otherGame: 'ሰርቨሩ የመለሰው የሌላ ጨዋታ ማስረጃ ነው።',
  compare: 'ካርቴላዎቹ ከመመረጣቸው በፊት ከታየው ጋር ያመሳክሩት። ከተለያዩ ይህ ምንም አያረጋግጥም።',
  replay: 'ካርቴላ እንደገና ያጫውቱ',
  call: (call) => `ጥሪ ${call}`,
  calls: 'የተደረጉ ጥሪዎች',
  earlier: 'አንድ ጥሪ ወደ ኋላ',
  later: 'አንድ ጥሪ ወደ ፊት',
  notInGame: (card) => `ካርቴላ ${card} በዚህ ጨዋታ አልነበረም።`,
  houseCard: 'የቤት ካርቴላ',
  first: (cards, call) => `ቀድሞ የዘጋው፦ ካርቴላ ${cards}፣ በ${call}ኛው ጥሪ።`,
  completesAt: (call) => `ወደሚዘጋበት ${call}ኛ ጥሪ ሂድ`,
  terms: 'ዕጣው የወጣባቸው ነገሮች',
  needed: (count) => `ከእነዚህ ማናቸውም ${count}`,
  soldCards: 'የተሸጡ ካርቴላዎች',
  serverSeed: 'የሰርቨር ቁልፍ',
  none: 'የለም',
  save: 'ማስረጃውን አስቀምጥ',
  scan: 'ዕጣውን እንደገና ለማውጣትና ማንኛውንም ካርቴላ ለማጫወት ይህን በስልክ ካሜራ ስካን ያድርጉ።',
  noAddress:
    'ስልኮች ይህን ኮምፒውተር አሁን ባለው አድራሻ ስለማያገኙት ኮድ የለም። ሰርቨሩን በ--lan አስነስተው ስልኮቹን ከዚያው ዋይፋይ ጋር ያገናኙ፤ ወይም BINGO_PUBLIC_URL ላይ የሕዝብ አድራሻውን ያስገቡ።',
  endIsWaiting: 'የዚህ ጨዋታ ማለቅ ገና ሰርቨሩ ጋ ስላልደረሰ ማስረጃው የለም።',
  needsServer: 'ማስረጃው የሚመጣው የጨዋታው ማለቅ ከደረሰው በኋላ ከሰርቨሩ ነው።',
  openHere: 'ማስረጃውን እዚህ ክፈት',
  limits:
    'ይህ የሚያሳየው ቁጥሮቹ አስቀድሞ ከተወሰነ ቁልፍ መውጣታቸውን ነው። ማንም እንዳላወቃቸው፣ ማን ቢንጎ እንዳለ ወይም ምን እንደተከፈለ አያሳይም። ገጹ ራሱ የሚመጣው ከአዳራሹ ሰርቨር ነው፤ የተቀመጠ ማስረጃ በ«bingo-hall verify» ሌላ ቦታ ሊረጋገጥ ይችላል።',
};

/** Addressed to the players, so it is in Amharic whichever language the operator has chosen. */
export const mobileNotice = {
  headline: 'የሞባይል ስሪት በቅርቡ ይመጣል',
  text: 'በስቲከርና በሞባይል ስልክ ብቻ ማጫወት ይችላሉ።',
};

/** Also addressed to the players, and so only in Amharic. */
export const promotions = {
  headline: '4ኛ ዓመታችንን እናከብራለን!',
  offers: [
    'ለ5 ቀናት ነፃ የቢንጎ ጨዋታዎች',
    'ለተጫዋቾች በየቀኑ የ5000 ብር ሽልማት',
    'ወኪሎች በእያንዳንዱ ነፃ ጨዋታ ሽልማት የማሸነፍ ዕድል አላቸው',
    'ለወኪሎች ተጨማሪ ቦነስ',
  ],
  join: 'ቻናላችንን ይቀላቀሉ',
  invitation: 'የቦነስ ጨዋታዎችን እንዲጫወቱ ተጋብዘዋል!',
  play: 'ይጫወቱና እስከ 2000 ብር ይሸለሙ',
};
