// The caller's Afaan Oromoo. It is machine-made, and no native speaker has reviewed it.
import type { TILL_REFUSALS } from '@bingo-hall/shared/refusals';
import type { Catalogue } from '../languages';

const grouped = (value: number): string => value.toLocaleString('en-US');

const languageMenu = { label: 'Afaan', machineMade: 'Maashiniin kan hiikame, hin gulaalamne' };

/** The sign-in page and the error page. */
export const signIn: Catalogue['signIn'] = {
  productName: 'Mana Biingoo',
  newGame: 'Tapha haaraa',
  languageMenu,

  failures: {
    unexpected: 'Dogoggorri hin eegamne uumameera!',
    notFound: '404 Hin argamne',
    chunk: (name, cause) => `Kutaa ${name} fe’uun hin danda’amne. (${cause})`,
    network: 'Sarvarii argachuun hin danda’amne. Walqunnamtii ilaalaatii irra deebi’aa yaalaa.',
    noConnection: 'Walqunnamtiin hin jiru',
    offline: 'Kutaan kun yeroo jalqabaaf sarvarii barbaada. Yeroo walqunnamtiin deebi’u yaalaa.',
    reload: 'Haaromsi',
    noApiUrl: 'Teessoon API hin ibsamne. Qindaa’ina sarvarii ilaalaa.',
    request: 'Gaaffiin API hin milkoofne',
    server: 'Sarvarii irratti dogoggorri hin eegamne uumameera.',
    unauthorized: 'Hin hayyamamne',
  },

  signIn: {
    tagline: 'Mana taphaa banuuf seenaa',
    username: 'Maqaa fayyadamaa',
    password: 'Jecha darbii',
    version: 'Gosa kaartellaa',
    versionName: (version) => `Kaartellaa ${version}`,
    themed: { submit: 'Biingoo taphadhu!', busy: 'Lakkoofsa waamaa jira...' },
    plain: { submit: 'Seeni', busy: 'Seenaa jira...' },
    missing: 'Maqaa fayyadamaa fi jecha darbii galchaa.',
    disabled: 'Teessoo kanaan seenuun cufameera.',
  },
};

/** The words of a game that a player's phone shows too. */
export const basics: Catalogue['basics'] = {
  birr: 'Birrii',
  networkFailed: 'Sarvarii argachuun hin danda’amne. Walqunnamtii ilaalaatii irra deebi’aa yaalaa.',
  statuses: { pending: 'Hin xumuramne', finished: 'Xumurame', void: 'Haqame' },
  kinds: {
    regular: 'Idilee',
    fast: 'Saffisaa',
    'strategic-six-call': 'Ariifataa',
    slow: 'Suuta',
    house: 'Onlaayinii ×2',
    jackpot: 'Jaakpootii',
    multiplierBingo: 'Baay’isaa',
  },
  patterns: {
    any: 'Sarara ykn kofa',
    oneLine: 'Sarara tokko',
    twoLines: 'Sarara lama',
    threeLines: 'Sarara sadii',
    fourLines: 'Sarara afur',
    rows: 'Dalgee',
    columns: 'Gadee',
    diagonals: 'Sarbii',
    corners: 'Kofa afran',
    surroundingFree: 'Naannoo TOLA',
    fullCard: 'Guutuu',
    lShape: 'Boca L',
    bothDiagonals: 'Sarbii lamaan',
    tShape: 'Boca T',
    sevenShape: 'Lakkoofsa 7',
    innerSquare: 'Iskuweerii keessaa',
    diamond: 'Almaazii',
    cPattern: 'Boca C',
    numberFour: 'Lakkoofsa 4',
    hShape: 'Boca H',
    cross: 'Fannoo',
    outerSquare: 'Iskuweerii alaa',
    zPattern: 'Boca Z',
  },
  loading: 'Fe’aa jira...',
  free: 'TOLA',
  card: (card) => `Kaartellaa ${card}`,
  cardCount: (count) => `Kaartellaa ${count}`,
  gameNumber: (number) => `Tapha ${number}`,
  nextBoard: 'Boca itti aanu agarsiisi',
  or: ' ykn ',
  anyOfPatterns: (count) => `Boca ${count} keessaa tokko`,
  rules: {
    lastBallOnly: 'Kubbaa dhumaa qofaan',
    wholeBirrPrizes: 'Badhaasa Birrii guutuun',
    lessCommission: 'Baay’isaa komishiniin irraa hir’ate',
  },
  setup: {
    add: 'Dabali',
    remove: (card) => `Kaartellaa ${card} baasi`,
    entryFaults: {
      unreadable: (part) => `“${part}” lakkoofsa kaartellaa ykn hangii akka 1-20 miti.`,
      reversed: (part) => `Hangiin ${part} guddaa irraa gara xiqqaatti barreeffame.`,
      notInDeck: (part) => `Kaartellaan ${part} hin jiru.`,
    },
  },
  live: {
    totalCalls: 'Kan waamame',
    currentBall: 'Kubbaa ammaa',
    recent: 'Lakkoofsota dhiyoo waamaman',
    ready: 'Qophii',
    prize: 'Badhaasa',
    upTo: 'hanga',
    winners: (cards) => `Kaartellaan ${cards} mo’ate`,
    redraw: 'Carraa irra deebii: kaartellaan kan tapha hin xumuramnee ykn mo’ataa hin qabneeti',
    replay: 'Qophii dogoggoraa booda tapha irra deebii',
    houseWon: 'Taphataan onlaayinii mo’ate!',
  },
};

/** Setup, the live game and the pages beside them. */
export const game: Catalogue['game'] = {
  refusals: {
    wrongCredentials: () => 'Maqaan fayyadamaa ykn jechi darbii sirrii miti.',
    wrongPasscode: () => 'Maqaan ykn koodiin iccitii sirrii miti',
    notSignedIn: () => 'Hin seenne, ykn yeroon seensa keessanii darbeera.',
    notAllowed: () => 'Herregni kun kana gochuuf hayyama hin qabu.',
    tooManyAttempts: (minutes) =>
      `Yeroo baay’ee dogoggortaniittu. Daqiiqaa ${minutes} booda yaalaa.`,
    tooFast: () => 'Manni kun gaaffii baay’ee ergaa jira. Xiqqoo turaatii irra deebi’aa yaalaa.',
    storageFull: (megabytes) =>
      `Manni kun bakka kuusaa MB ${grouped(megabytes)} fixeera. Sagalee tokko haqaa, ykn bakka bu’aa keessan gaafadhaa.`,
    accountBlocked: () => 'Herregni kun ugguramee jira. Bakka bu’aa keessan gaafadhaa.',
    takenOver: () => 'Meeshaan biraa tapha kana fudhateera.',
    insufficientBalance: () => 'Hafteen herrega keessanii gahaa miti',
    betMissing: () => 'Hanga qabsiisaa galchaa.',
    betOutOfRange: (min, max) =>
      `Qabsiisni lakkoofsa guutuu Birrii ${grouped(min)} hanga ${grouped(max)} ta’uu qaba.`,
    betPerCardNeeded: (cards) => `Kaartellaa ${cards} hundaaf qabsiisa tokko tokko galchaa.`,
    oneBetNeeded: () => 'Gosti taphaa kun kaartellaa hundaaf qabsiisa tokko qofa fudhata.',
    tooFewCards: (min) => `Yoo xiqqaate kaartellaa ${min} filadhaa.`,
    repeatedCard: (card) => `Kaartellaan ${card} yeroo lama galmaa’eera.`,
    unknownCard: (card) => `Kaartellaan ${card} kaartellaawwan mana kanaa keessa hin jiru.`,
    repeatedPattern: (pattern) => `Bocni ${pattern} yeroo lama filatameera.`,
    unknownPattern: (pattern) => `Manni kun boca “${pattern}” jedhamu hin qabu.`,
    tooManyPatterns: () => 'Bocoonni kun tapha tokkoof baay’ataniiru. Hir’isaa.',
    tooFewHouseCards: (sold, unsold) =>
      `Taphni onlaayinii kaartellaa hin gurguramne hanga kan gurgurameetti barbaada: ${sold} gurgurame, ${unsold} hafe.`,
    noSixCallPattern: () => 'Taphni ariifataan boca kubbaa jahaan guutamu barbaada.',
    jackpotOff: () => 'Jaakpootiin cufameera.',
    jackpotEmpty: () => 'Maallaqni jaakpootii Birrii 1 gadi.',
    jackpotNeedsOwner: (cause) =>
      cause
        ? 'Mana kana keessatti jaakpootiin koodii iccitii abbaa qabeenyaa barbaada.'
        : 'Jaakpootiin darbe mo’ataa malee xumurame. Kan biraa jalqabuuf koodiin iccitii abbaa qabeenyaa barbaachisa.',
    kindNotAllowed: () => 'Abbaan qabeenyaa gosa taphaa kana cufeera.',
    staleSeed: () => 'Taphni biraa sanyii kana fayyadameera. Waadaa haaraa fidaa.',
    gameNotFound: () => 'Taphni hin argamne',
    cardNotFound: () => 'Kaartellaan hin argamne',
    cardNotPlaying: () =>
      'Kaartellaan kun tapha kana keessatti hin galmoofne. Lakkoofsa isaa ilaalaatii irra deebi’aa yaalaa.',
    cardLocked: () => 'Kaartellaan kun hidhameera.',
    cardAlreadyLocked: () => 'Kaartellaan kun duraanuu hidhameera',
    lockNeedsFailedClaim: () => 'Kan hidhamuu danda’u kaartellaa hin mo’anne qofa.',
    forgedCall: (call) => `Waamichi ${call} kubbaa tapha kana keessatti bahe miti.`,
    callOutOfOrder: (call, due) => `Bakka waamicha ${due} waamichi ${call} dhufe.`,
    recordDiverged: () => 'Taphni kun foddaa biraa ykn meeshaa biraa irratti itti fufeera.',
    deckNotFound: () => 'Manni kun kaartellaawwan akkasii hin qabu.',
    tooManyRequests: (max) =>
      `Manni tokko gaaffii akkasii deebii eegu ${max} ol qabaachuu hin danda’u.`,
  },
  loadFailures: {
    storage:
      'Biraawzariin kun tapha olkaa’uu hin dandeenye. Hanga xumuramutti fuula hin haaromsinaa, hin cufinaa.',
    deck: 'Odeeffannoo kaartellaa argachuun hin danda’amne.',
    cardFromServer: 'Kaartellaa sarvarii irraa fiduun hin danda’amne',
    cardDetails: 'Kaartellaa fiduun hin danda’amne. Irra deebi’aa yaalaa.',
  },
  close: 'Cufi',
  cancel: 'Dhiisi',
  save: 'Olkaa’i',
  done: 'Tole',
  back: 'Deebi’i',
  retry: 'Irra deebi’i',
  fullscreen: 'Iskiriinii guutuu',
  fullscreenFailed: 'Biraawzariin kun gara iskiriinii guutuutti hin jijjiiramu.',
  layout: 'Teessuma',
  paidEach: (cards, amount) => `Tokkoon tokkoof ${amount}: ${cards}`,
  anyPatternHint: 'Dalgee, gadee, sarbii, ykn kofa alaa ykn keessaa',
  voices: {
    male: 'Amaariffa, dhiira',
    female: 'Amaariffa, dubara',
    oromo: 'Afaan Oromoo',
    male1: 'Amaariffa, dhiira 2',
    tig: 'Tigiriffa',
  },
  kindHints: {
    regular: 'Makaa haqa qabeessa tokko',
    fast: 'Makaa haqa qabeessa 8 keessaa isa gabaabaa',
    'strategic-six-call': 'Kaartellaan tokko waamicha jaha keessatti guuta',
    slow: 'Makaa haqa qabeessa 8 keessaa isa dheeraa',
    house: 'Kaartellaan manaa hanguma sana seena, badhaasnis dachaa ta’a',
    jackpot: 'Mo’ataan maallaqa kuufame fudhata',
    multiplierBingo: 'Qabsiisni mo’ataa ni baay’ifama',
  },

  menu: {
    title: 'Baafata',
    reports: 'Gabaasa',
    settings: 'Qindaa’ina',
    gallery: 'Kaartellaa hunda',
    lastGames: 'Tapha shanan darban',
    betting: 'Marsariitii qabsiisaa',
    channel: 'Chaanaalii keenya',
    hallDisplay: 'Iskiriinii galmaa bani',
    checkDraw: 'Carraa tapha darbee mirkaneessi',
    till: 'Kaaznaa',
    logout: 'Ba’i',
  },

  fields: {
    bet: 'Qabsiisa',
    usualBets: 'Qabsiisa baratamaa',
    patterns: 'Boca mo’annaa',
    voice: 'Afaan sagalee',
    speed: 'Saffisa',
    noneSelected: 'Hin filatamne',
    seconds: (seconds) => `${seconds} s`,
    speaksAnnouncements: 'Beeksisa sagaleen himi',
    callsTwice: 'Kubbaa hunda yeroo lama waami',
    repeatsOnResume: 'Yeroo itti fufu kubbaa dhumaa irra deebi’i',
    removed: (gone, instead) => `“${gone}” haqameera. Bakka isaa “${instead}” filatameera.`,
    savedAtOnce: 'Jijjiiramni battalumatti olkaa’ama.',
  },

  setup: {
    kinds: 'Gosa taphaa',
    cards: 'Kaartellaa',
    entry: 'Lakkoofsa kaartellaa',
    entryExample: 'Kaartellaa: 1-20, 25 31',
    print: 'Kan filataman maxxansi',
    loadingCards: 'Kaartellaa fe’aa jira...',
    keypad: 'Gabatee lakkoofsaa',
    backspace: 'Dijiitii dhumaa haqi',
    restore: 'Filannoo olkaa’ame deebisi',
    repeat: 'Kaartellaa tapha darbee irra deebi’i',
    clear: 'Filannoo qulqulleessi',
    noCards: 'Kaartellaan ammatti hin filatamne.',
    nothingSaved: 'Kaartellaan olkaa’ame hin jiru.',
    alreadySold: (cards) => `Duraan gurgurameera: ${cards}`,
    stakes: 'Walitti qabame',
    prize: 'Badhaasa',
    largestPrize: 'Badhaasa guddaa',
    commission: 'Komishinii',
    wallet: 'Haftee',
    walletFailed: 'Haftee dubbisuun hin danda’amne.',
    walletLow: 'Hafteen dhumuuf jira. Akka guutamu gaafadhaa.',
    createLabels: {
      create: 'Tapha uumi',
      launch: 'Tapha eegali',
      start: 'Jalqabi',
      startGame: 'Tapha jalqabi',
    },
    creating: 'Tapha uumaa jira...',
    needsServer: 'Sarvariin hin argamne; isa malee taphni hin jalqabu.',
    wrongClock: (time) =>
      `Sa’aatii sarvarii ilaalaa: ${time} jedha, kunis galmee isaa dhumaa dura.`,
    noStore:
      'Kuusaan biraawzarii kanaa guuteera ykn cufameera: fuula haaromsuun ykn ibsaan baduun tapha balleessuu danda’a.',
    startAnyway: 'Homtuu hin kaffalamne. Akkasumatti taphachuuf ammas tuqaa.',
    stillTrying: 'Sarvariin deebii tursiiseera. Ammas yaalaa jira…',
    unanswered: 'Deebiin hin dhufne; taphni jalqabuu fi dhiisuun isaa hin beekamu.',
    notSafeToRetry: 'Irra deebitanii jalqabuu dura tapha shanan darban ilaalaa.',
    safeToRetry: 'Tapha kanuma irra deebitanii jalqabuun yeroo lama isin hin kaffalchiisu.',
    alreadyPaid: (game) =>
      `Deebiin isaa badus taphni ${game} kaffalameera. Dura itti fufaa ykn xumuraa.`,
    reserve: 'Kuusaa',
    payFor: (game) => `${game ? `Tapha ${game}` : 'Tapha darbe'} kaffali`,
    freeGameDue: (time) => `Tapha tolaa: hanga ${time} jalqabaa`,
    withBonus: (amount) => `Boonasii Birrii ${amount} waliin`,
    steps: { game: 'Tapha', cards: 'Kaartellaa', start: 'Eegali' },
    layoutNames: {
      v1: 'Baratamaa',
      v2: 'Baafata cinaa',
      v3: 'Dhaaba',
      v4: 'Kaaznaa',
      v5: 'Tarkaanfii',
      v6: 'Kiiboordii',
      v7: 'Tuqaa',
      v8: 'Bilbila',
      styled: 'Miidhagaa',
      plain: 'Salphaa',
    },
  },

  multiplier: {
    allCommon: 'Boca baratamaa hunda',
    defaultBet: 'Qabsiisa kaartellaa tokkoo',
    defaultBetHint: 'Qabsiisni kaartellaa hundaa tarree keessatti jijjiiramuu danda’a.',
    bets: 'Hanga qabsiisaa',
    betOn: (card) => `Qabsiisa kaartellaa ${card}`,
  },

  openGames: {
    title: 'Tapha banaa',
    isOpen: 'ammas banaa dha',
    endWarning: 'Meeshaan biraa tapha kana waamaa jira yoo ta’e, ni dhaabbata.',
    resume: 'Itti fufi',
    end: 'Xumuri',
    failed: 'Tapha banaa fiduun hin danda’amne.',
  },

  commitment: {
    title: 'Waadaa',
    addSeed: 'sanyii dabali',
    clientSeed: 'Sanyii taphataa',
    changed:
      'Taphni biraa waadaa sana waan fayyadameef haaraan dhufeera. Taphattootatti agarsiisaatii jalqabaa.',
  },

  outbox: {
    title: 'Sarvarii hin geenye',
    waiting: (count) => `${count} ergamuuf eegaa jira`,
    refused: (count) => `${count} sarvariin dideera`,
    claim: (cards) => `gaaffii kaartellaa ${cards}`,
    end: 'Xumura',
    void: 'gaaffii haquu',
    calls: (count) => `waamicha ${count}`,
    earlier: (count) => `tapha duraanii irraa ${count}`,
    discard: 'Gati',
    logoutWarning:
      'Bu’aan taphaa ammas biraawzarii kana keessa jira. Yoo baatan, kan ergamu yeroo manni kun asitti deebi’ee seenu qofa.',
    stay: 'Keessa turi',
    empty: 'Hundi ga’eera.',
    unsaved:
      'Biraawzariin kun bu’aa olkaa’uu hin dandeenye. Hanga hundi ergamutti fuula hin cufinaa.',
  },

  wrongSetup: {
    readAnswer: 'Dubbisi',
    title: 'Qophii dogoggoraa',
    explanation:
      'Taphni ni xumurama, gurgurtaan isaas akka sirreessitaniif ni deebi’a. Komishiniin kan deebi’u yoo bakka bu’aan keessan haquu hayyame qofa.',
    reason: 'Maaltu dogoggora ture?',
    example: 'Kaartellaan 12 hafe',
    noReason: 'Dogoggora isaa ibsaa.',
    submit: 'Xumurii haquu gaafadhu',
    statuses: { open: 'haquun gaafatame', granted: 'haquun hayyamame', refused: 'haquun didame' },
  },

  jackpot: {
    play: 'Taphadhu',
    off: 'Cufaa',
    settings: 'Qindaa’ina jaakpootii',
    loadFailed: 'Jaakpootii dubbisuun hin danda’amne.',
  },

  lastGames: {
    date: 'Guyyaa',
    status: 'Haala',
    payout: 'Kaffaltii mo’ataa',
    houseWon: 'Manni mo’ate',
    unclaimed: 'Mo’ataa hin qabu',
    none: 'Taphni ammatti hin taphatamne.',
  },

  live: {
    nextNumber: 'Itti aanu',
    nextNumberIn: 'Kan itti aanuuf',
    seconds: 'sek',
    board: 'Gabatee',
    called: 'waamame',
    paused: 'Dhaabbate',
    allCalled: 'Kubbaan hundi waamameera',
    toWin: 'Mo’achuuf',
    freeGame: 'Tapha tolaa',
    bonus: 'boonasii',
    ownBetTimes: (multiplier) => `Qabsiisa kee × ${multiplier}`,
    each: 'tokkoon tokkoof',
    houseCards: 'Kaartellaa manaa',
    lockedCards: 'Kan hidhaman',
    resume: 'Itti fufi',
    pause: 'Dhaabi',
    shuffle: 'Maki',
    stopShuffle: 'Makuu dhaabi',
    end: 'Xumuri',
    ending: 'Xumuraa jira...',
    volume: 'Sagalee',
    repeat: 'Waamicha dhumaa irra deebi’i',
    history: 'Lakkoofsota waamaman, tartiibaan',
    noCalls: 'Kubbaan ammatti hin waamamne.',
    options: 'Sagalee fi saffisa',
    loadingAudio: 'Sagalee fe’aa jira',
    skipAudio: 'Osoo hin eegin taphadhu',
    missingClips: (names) => `Sagaleewwan kun waan hin fe’amneef hin dhaga’aman: ${names}`,
    andMore: (count) => ` fi kan biraa ${count}`,
    offline: 'Walqunnamtiin hin jiru. Itti fufaa.',
    takenOver:
      'Meeshaa biraa irraa fudhatame; achitti badhaasni kaffalamee ta’uu danda’a. Kaffaluu dura gaafadhaa.',
    wonElsewhere: (cards) =>
      `Kaartellaan ${cards} meeshaa biraa irratti mo’ateera, kaffalamees ta’uu danda’a. Yeroo lama hin kaffalinaa.`,
    pauseReasons: {
      recovered: 'Taphni bakka dhaabbatetti deebi’eera. “Itti fufi” tuqaa.',
      recoveredWon: 'Taphni deebi’eera, mo’ataas qaba. “Xumuri” tuqaa.',
      hidden: 'Foddaan kun waan dhokateef dhaabbate. “Itti fufi” tuqaa.',
      slept: 'Kompiitarri waan rafeef ykn harkifateef dhaabbate. “Itti fufi” tuqaa.',
      silent: 'Biraawzariin sagalee waan dhaabeef taphni dhaabbate. “Itti fufi” tuqaa.',
    },
    endQuestion: 'Mo’ataa malee haa xumuramu?',
    endWarning: 'Taphni akka mo’ataa hin qabnetti galmaa’a. Komishiniin isaa hin deebi’u.',
    endAnyway: 'Tapha xumuri',
    keepPlaying: 'Tapha itti fufi',
    uncheckedQuestion: (card) => `Kaartellaan ${card} hin mirkanoofne`,
    uncheckedWarning: 'Mo’atee ta’uu danda’a. Xumura booda kaartellaan hin mirkanaa’u.',
    endUnchecked: 'Osoo hin mirkaneessin xumuri',
    confirmEnd: 'Xumuruuf Enter tuqaa, ykn kaartellaa biraa barreessaa.',
    checkFirst: 'Dura lakkoofsa barreeffame mirkaneessaa ykn haqaa.',
    isEnding: 'Taphni xumuramaa jira; kana booda hin jijjiiramu.',
    alreadyEnded:
      'Taphni kun duraan xumurameera. Kaartellaan sana booda mirkanaa’e homaa hin mo’atu.',
    voided: 'Taphni kun haqameera. Taphattootaaf qabsiisa isaanii deebisaa.',
    otherWinners: (winners) =>
      `Sarvariin bu’aa adda ta’e galmeesseera. Kana qofa kaffalaa: ${winners}. Meeshaan biraa kaffalee ta’uu danda’a.`,
    noWinner: 'mo’ataan hin jiru',
    withdrawQuestion: 'Mo’annaan haqamee itti haa fufu?',
    withdrawWarning: (cards) =>
      `Mo’annaan kaartellaa ${cards} ni haqama; abbaan qabeenyaas kana ni arga.`,
    withdraw: 'Haqii itti fufi',
    keepWin: 'Mo’annaan haa turu',
    houseClose: 'Cufii gara fuula duraatti deebi’i',
    layoutNames: { v1: 'Waltajjii', v2: 'Gabatee ibsaa', v3: 'Ifa guyyaa' },
  },

  check: {
    title: 'Kaartellaa mirkaneessi',
    cardNumber: 'Lakk. kaartellaa',
    submit: 'Ilaali',
    lock: 'Hidhi',
    exit: 'Ba’i',
    winner: 'Mo’ateera!',
    notWinner: 'Hin mo’anne',
    late: 'Barfate',
    lateReason: (call) => `Kubbaa dhumaa dura, waamicha ${call} irratti guutee ture`,
    checkedCount: (count) => `Kaartellaan ${count} mirkanaa’e`,
    locked: 'Hidhame',
    completed: (call, ball) => `Waamicha ${call} irratti, ${ball} tiin guute`,
    missing: (count) => `Lakkoofsi ${count} hafa`,
    houseWins: 'Kaartellaan manaa dursee guute',
    amount: 'Badhaasa',
    tax: 'gibira',
    cashToPay: 'Kan kaffalamu',
    alreadyChecked: 'Kaartellaan kun duraan mirkanaa’eera',
    noneChecked: 'Kaartellaan ammatti hin mirkanoofne',
    enterCard: 'Lakkoofsa kaartellaa galchaa.',
    lockDone: (card) => `Kaartellaan ${card} hidhameera; lammata hin mirkanaa’u`,
    failed: 'Kaartellaa mirkaneessuu irratti dogoggorri uumame.',
    disagreed: 'Murtiin sarvarii adda.',
  },

  keys: {
    title: 'Furtuuwwan',
    typeCard: 'Lakkoofsa kaartellaa barreessi',
    typeClaim: 'Dhaabii kaartellaa mirkanaa’u barreessi',
    toggleCalling: 'Dhaabi ykn itti fufi',
    closeDialog: 'Saanduqa cufi',
    moveInGrid: 'Kaartellaa keessa socho’i; Space ni filata',
  },
};

/** Pages and dialogs that most games never open. */
export const onDemand: Catalogue['onDemand'] = {
  blocked: {
    title: 'Seenuun ugguramee jira',
    text: 'Yaaliin hin milkoofne waan baay’ateef IP keessan ugguramee jira. Dogoggora yoo isinitti fakkaate deggersa qunnamaa.',
  },

  jackpot: {
    rate: 'Qooda komishinii',
    enable: 'Jaakpootii bani',
    saved: 'Qindaa’inni jaakpootii olkaa’ameera',
    saveFailed: 'Qindaa’ina jaakpootii olkaa’uun hin danda’amne',
    unknown: 'Deebiin hin dhufne; qindaa’inni olkaa’amuun isaa hin beekamu.',
    findingOut: 'Qulqulleessaa jira…',
    gateTitle: 'Hayyama abbaa qabeenyaa',
    passcode: 'Koodii iccitii abbaa qabeenyaa',
    gatePassed: 'Hayyamameera',
  },

  print: {
    title: 'Kaartellaa maxxanfamu filadhaa',
    cardLabel: (card) => `Kaartellaa ${card}`,
    perSheet: 'Kaartellaa waraqaa tokko irratti',
    submit: (count) => `Kan filataman maxxansi (${count})`,
    sheetTitle: 'Kaartellaa Biingoo',
    cardNumber: (card) => `Kaartellaa #${card}`,
    blocked:
      'Biraawzariin foddaa maxxansaa dhorkeera. Marsariitii kanaaf foddaa haaraa hayyamaatii irra deebi’aa yaalaa.',
  },

  roomHint: (code) =>
    `Koodiin mana kanaa ${code} dha. Teessoo jalqabaa televizhiinii irratti banaa, isa lammaffaa taphattootaaf kennaa.`,
  reserveHint: 'Laaptooppii kana irratti maallaqa kuusaatii yeroo sararri citu itti fufaa.',
  tillHint: 'Dabaree banaa, waan kaaznaa keessaa ba’u galmeessaa, dhuma irrattis lakkaa’aa.',

  gallery: { cardNumber: (card) => `Kaartellaa lakk. ${card}` },

  announcement: { title: 'Beeksisa' },
  bonusGames: {
    title: 'Tapha boonasii',
    failed: 'Marsariitii boonasii argachuun hin danda’amne.',
    blocked: 'Biraawzariin fuula haaraa dhorkeera.',
  },
};

/** A winner's slip, in a hall that withholds tax. */
export const slip: Catalogue['slip'] = {
  title: 'Nagahee mo’ataa',
  prize: 'Badhaasa',
  tax: 'Gibira hir’ifame',
  taxAt: (percent) => `Gibira hir’ifame, ${percent}%`,
  era: 'A.L.I.',
  signatures: ['Maqaa fi mallattoo mo’ataa', 'Mallattoo qabaa maallaqaa'],
  print: 'Maxxansi',
};

/** Cashiers and shifts. */
export const till: Catalogue['till'] = {
  refusals: {
    wrongPin: (triesLeft) =>
      triesLeft > 0
        ? `PIN sirrii miti. Cufamuu dura yaaliin ${triesLeft} hafa.`
        : 'PIN sirrii miti; amma cufameera. Abbaan qabeenyaa banuu danda’a.',
    pinLocked: (minutes) =>
      `PIN yeroo shan waan dogoggorameef daqiiqaa ${minutes} cufameera. Abbaan qabeenyaa banuu danda’a.`,
    cashierNotFound: () => 'Manni kun qabaa maallaqaa akkasii hin qabu.',
    cashierSwitchedOff: () => 'Abbaan qabeenyaa qabaa maallaqaa kana dhorkeera.',
    cashierSignedOut: () => 'Qabaan maallaqaa kun ba’eera. Maqaa filadhaatii PIN galchaa.',
    cashierNeeded: () => 'Mana kana keessatti dura qabaan maallaqaa seenuu qaba.',
    shiftNeeded: () => 'Mana kana keessatti dura dabareen banamuu qaba.',
    takingsHidden: () =>
      'Mana kana keessatti galiin kan mul’atu koodii iccitii abbaa qabeenyaa qofaan.',
    shiftNotFound: () => 'Manni kun dabaree akkasii hin qabu.',
    shiftIsOpen: (number) => `Dabareen ${number} ammas banaa dha. Dura kaaznaa irratti cufaa.`,
    shiftIsClosed: (number) => `Dabareen ${number} duraan cufameera.`,
    winnerNotSettled: (games) =>
      `Taphni ${games} mo’ataa qaba, garuu hin xumuramne. Dabaree cufuu dura xumuraa.`,
    countNeeded: () =>
      'Maallaqa lakkaa’aa. Osoo hin lakkaa’in dabaree cufuu kan danda’u abbaa qabeenyaa qofa.',
    movementNotFound: () => 'Dabareen kun sochii akkasii hin qabu.',
    movementNotReversible: () => 'Sochiin kun duraan deebifameera, ykn ofumaa deebisa dha.',
    collectionConfirmed: () =>
      'Abbaan qabeenyaa maallaqa kanaaf deebii kenneera; deebisuu kan danda’u isa qofa.',
    refundTooLarge: (game, left) =>
      `Qabsiisa tapha ${game} keessaa deebisuuf kan hafe Birrii ${grouped(left)} qofa.`,
    tooManyMovements: (max) => `Dabareen tokko yoo baay’ate sochii ${max} qabaata. Cufaa.`,
  } satisfies typeof TILL_REFUSALS,
  pickCashier: 'Qabaa maallaqaa fili',
  shiftIsOpen: 'Dabareen banaa dha',
  noShift: 'Dabareen banaan hin jiru',
  accept: {
    title: 'Taphni kun kan keessanii?',
    submit: 'Kan kooti',
    question: (games) =>
      `Yeroo sararri citee ture taphni ${games} PIN malee maqaa keessaniin taphatame. Hanga isin isaanii fi dabaree isaanii fudhattanitti, qabaan maallaqaa dhuma PIN galche itti gaafatama.`,
  },
  lastSheet: 'Gabaasa dhumaa',
  unknown: 'Deebiin hin dhufne; galmaa’uun isaa hin beekamu. Qulqulleessaa jira…',
  cashier: {
    title: 'Kaaznaa irra eenyutu jira?',
    name: 'Qabaa maallaqaa',
    pin: 'PIN',
    submit: 'Seeni',
    change: 'Qabaa maallaqaa jijjiiri',
    skip: 'Qabaa maallaqaa malee itti fufi',
    none: 'Manni kun qabaa maallaqaa hojii irra jiru hin qabu. Abbaan qabeenyaa qindaa’ina manaa keessatti dabala.',
    offline:
      'Sarara malee PIN hin mirkanaa’u. Hanga isin fudhattanitti, qabaan maallaqaa dhuma PIN galche tapha keessaniif itti gaafatama.',
    noName: 'Dura maqaa keessan filadhaa.',
    noPin: (min, max) => `PIN keessan kan dijiitii ${min} hanga ${max} galchaa.`,
  },
  amounts: {
    missing: 'Hanga maallaqaa galchaa.',
    negative: 'Hangi maallaqaa zeeroo gadi ta’uu hin danda’u.',
    unreadable: (typed) => `“${typed}” hanga maallaqaa miti. Akka 1500 ykn 1,500.50 barreessaa.`,
  },
  open: {
    title: 'Dabaree bani',
    openingCash: 'Maallaqa amma kaaznaa keessa jiru, Birrii',
    lastCount: (amount) => `Dabareen darbe ${amount} lakkaa’e.`,
    sinceClose: (amount) => `Sana booda taphni ${amount} jijjiireera.`,
    isOther: 'Lakkoofsi biraa abbaa qabeenyaatiif mallatteeffama.',
    submit: 'Dabaree bani',
  },
  kinds: { expense: 'Baasii', refund: 'Deebii', added: 'Dabalata', collected: 'Fudhatame' },
  kindHints: {
    expense: 'Maallaqa kaaznaa keessaa manaaf ba’e.',
    refund: 'Qabsiisa taphattootaaf deebi’e. Qophiin dogoggoraa kan ofii ofumaan galmeessa.',
    added: 'Maallaqa kaaznaatti dabalame, akka fakkeenyaatti firfirii ykn kan jaakpootii.',
    collected: 'Maallaqa abbaa qabeenyaatiif fudhatame; innis akka mirkaneessu gaafatama.',
  },
  move: {
    title: 'Sochii maallaqaa',
    amount: 'Hanga, Birrii',
    note: 'Yaadannoo',
    noNote: 'Maaliif akka ta’e yaadannoo keessatti ibsaa.',
    game: 'Tapha',
    chooseGame: 'Tapha filadhaa.',
    noGame: 'Tapha duraanii',
    submit: 'Galmeessi',
    reverse: 'Deebisi',
    reversalHint: 'Kun sochii sana ni deebisa. Lamaanuu gabaasa irra turu.',
    reason: 'Maaltu dogoggora ture?',
    noReason: 'Dogoggora isaa ibsaa.',
    reversalOf: (kind) => `Deebisa: ${kind}`,
    isReversed: 'deebifame',
    collection: { asked: 'hin mirkanoofne', confirmed: 'mirkanaa’e', disputed: 'hin geenye' },
  },
  close: {
    title: (shift) => `Dabaree ${shift} cufi`,
    hint: 'Maallaqa kaaznaa keessa jiru hunda lakkaa’aa. Kan jiraachuu qabu booda mul’ata.',
    way: 'Akkaataa lakkaa’uu',
    ways: { notes: 'Nootiidhaan', sum: 'Walumaagalatti' },
    notesOf: (birr) => `Nootii ${birr}`,
    coins: 'Saantima, Birriin',
    total: 'Walumaagala',
    notACount: (typed) => `“${typed}” baay’ina miti.`,
    next: 'Itti aani',
    warning: 'Erga cufamee booda hin jijjiiramu. Irra deebitanii lakkaa’uuf “Dhiisi” tuqaa.',
    submit: 'Dabaree cufi',
    unsettled: (games) => `Taphni ${games} mo’ataa qaba. Dabaree cufuu dura xumuraa.`,
    undelivered: 'Bu’aan taphaa sarvarii hin geenye. Erga ga’ee booda dabaree cufaa.',
  },
  sheet: {
    title: (shift) => `Dabaree ${shift}`,
    opened: (time, name) => `${time} irratti ${name} bane`,
    closed: (time, name) => `${time} irratti ${name} cufe`,
    games: (count) => `Tapha ${count}`,
    offline: 'Lakkoofsi galmaa’eera. Maallaqni eegamu yeroo sararri deebi’u shallagama.',
    later: (expected, difference) =>
      `Erga cufamee booda dabaree kanaaf dabalataan ga’eera. Isa waliin maallaqni eegamu ${expected}, garaagarummaan ${difference} dha.`,
    otherOpening: (amount) => `Kaaznaan ${amount} qabatee banamuu qaba ture.`,
    cash: 'Maallaqa, Birriin',
    lines: {
      openingCash: 'Maallaqa jalqabaa',
      stakes: 'Qabsiisa',
      prizesPaid: 'Badhaasa kaffalame',
      taxWithheld: 'Gibira hir’ifame',
      refunds: 'Deebii',
      expenses: 'Baasii',
      collected: 'Kan fudhatame',
      added: 'Kan dabalame',
    },
    expectedCash: 'Maallaqa eegamu',
    countedCash: 'Kan lakkaa’ame',
    notCounted: 'Hin lakkaa’amne',
    agrees: 'Lakkoofsi walsima',
    short: 'Hanqina',
    over: 'Irraa hafaa',
    print: 'Maxxansi',
    signatures: ['Mallattoo qabaa maallaqaa', 'Mallattoo abbaa qabeenyaa'],
  },
};

/** Play without the server. */
export const reserve: Catalogue['reserve'] = {
  refusals: {
    reserveNotFound: () => 'Manni kun kuusaa akkasii hin qabu.',
    wrongReserveSecret: () =>
      'Kana gochuu kan danda’u laaptooppii kuusaa qabate qofa. Yoo bade, bakka bu’aan kuusaa akka cufu gaafadhaa.',
    reserveElsewhere: () =>
      'Kuusaa laaptooppii biraatu qabate. Achitti deebisaa, ykn bakka bu’aan akka cufu gaafadhaa.',
    reserveOverCap: (cap) =>
      cap > 0
        ? `Bakka bu’aan kuusaa yoo baay’ate Birrii ${grouped(cap)} hayyama.`
        : 'Bakka bu’aan mana kanaaf kuusaa cufeera.',
    reserveClosed: () => 'Kuusaan kun duraan deebi’eera ykn cufameera.',
    reserveSpent: () =>
      'Kuusaan tapha kanaaf hin ga’u. Kaartellaa ykn qabsiisa hir’isaa, ykn akka guutamuuf laaptooppii walqunnamsiisaa.',
    noJackpotOffline: () => 'Taphni jaakpootii sarvarii malee hin taphatamu.',
    gamesMissing: (last) => `Taphni dhuma ga’e tartiiba ${last} qaba. Dura kan isa boodaa ergaa.`,
    placeTaken: (sequence) =>
      `Tartiibni ${sequence} kan tapha biraati. Kun bakka bu’aan akka ilaaluuf olkaa’ameera.`,
    idTaken: () => 'Eenyummaan kun kan galmee biraati.',
  },
  title: 'Kuusaa yeroo sararri cituu',
  passcode: 'Koodii iccitii abbaa qabeenyaa',
  needsHttps:
    'Kuusaan teessoo https ykn sarvarii laaptooppii kana irra jiru barbaada. Teessoo http irratti biraawzariin sarara malee sagantaa banuu hin danda’u.',
  noStore:
    'Biraawzariin kun kuusaa qabachuu hin danda’u. Bakka diiskii duwwaa godhaa, ykn foddaa dhuunfaa keessaa ba’aa.',
  wentOffline:
    'Sararri waan citeef taphni kun kuusaa irraa kaffalama. Waadaa haaraa agarsiisaa, sanyii taphataa irra deebi’aa fudhadhaatii jalqabaa.',
  walletIsShort:
    'Hafteen waan hanqateef taphni kun kuusaa irraa kaffalama. Waadaa haaraa agarsiisaa, sanyii taphataa irra deebi’aa fudhadhaatii jalqabaa.',
  otherCommitment:
    'Taphni kun kuusaa waadaa ofii qabu irraa kaffalama. Waadaa sana agarsiisaa, sanyii taphataa irra deebi’aa fudhadhaatii jalqabaa.',
  seedDropped:
    'Waadaan jijjiirameera. Isa haaraa agarsiisaatii sanyii taphataa irra deebi’aa fudhadhaa.',
  none: 'Laaptooppiin kun kuusaa hin qabu.',
  noRoom:
    'Biraawzariin kun tapha olkaa’uu waan hin dandeenyeef sarara malee hin jalqabu. Bakka diiskii duwwaa godhaa.',
  otherDeck:
    'Kaartellaan manaa yeroo sararri citu jijjiirame. Taphni sarara malee kaartellaa duraanii waan fayyadamuuf isaan gurguraa.',
  keptHere: 'Sararri hin jiru. Taphni kun laaptooppii irra taa’a.',
  notOnOffer: 'Amma jaakpootiin, boonasiin ykn taphni tolaa hin jiru',
  setAside: (count) =>
    `Sarvariin galmee ${count} fudhachuu hin dandeenye; bakka bu’aaf olkaa’eera.`,
  stillWaiting:
    'Taphni tokko tokko sarvarii hin geenye. Erga ga’anii booda kuusaan deebi’uu danda’a.',
  tillChanged:
    'Dabareen foddaa biraa keessatti jijjiirameera. Kana cufaatii kaaznaa irra deebi’aa banaa.',
  notReversible: 'Kun duraan deebifameera, ykn abbaan qabeenyaa deebii itti kenneera.',
  refundTooLarge: 'Kun qabsiisa tapha kanaa isa hafe caala.',
  stops: {
    expired:
      'Erga haaromfamee sa’aatiin 72 waan darbeef yeroon kuusaa dhumeera. Guyyaa laaptooppii ilaalaa, ykn daqiiqaa tokkoof illee walqunnamsiisaa.',
    blocked: 'Manni kun waan ugguramee jiruuf kuusaan tapha hin jalqabu. Bakka bu’aa gaafadhaa.',
    switchedOff: 'Bakka bu’aan kuusaa dhorkeera.',
    closed:
      'Bakka bu’aan kuusaa laaptooppii kanaa cufeera. Abbaan qabeenyaa Qindaa’ina keessatti kan biraa banuu danda’a.',
    returning:
      'Kuusaan deebi’aa jira. Irra deebi’aa deebisaa, ykn itti fayyadamuuf hanga isaa olkaa’aa.',
    unknown:
      'Sarvariin kuusaa kana hin beeku. Yeroo abbaan qabeenyaa hanga isaa irra deebi’ee olkaa’u taphni isaa ni ergama.',
  },
  status: {
    why: { down: 'Sarara malee', back: 'Walqunnamaa jira', up: 'Hafteen hanqate' },
    covers: (count) => `Tapha ${count} dabalataaf ga’a`,
    holds: (amount) => `Kuusaa ${amount}`,
    stopped: 'Kuusaan dhaabbateera',
    waiting: (count) => `${count} ergamuuf`,
  },
  facts: {
    left: 'Kan hafe',
    size: 'Hanga guutamu',
    until: 'Sarara malee kan taphatu hanga',
    waiting: 'Tapha ergamu',
    overdrawn: 'Hafteen zeeroo gadi waan ta’eef kuusaan hin haaromfamu. Akka guutamu gaafadhaa.',
    notKept:
      'Yeroo diiskiin guutu biraawzariin odeeffannoo kana tursiisuu dideera. Sagantaa kana sarara teessoo irraa fe’aa, tapha eegaa jirus faayiliitti olkaa’aa.',
    doNotClear:
      'Odeeffannoo biraawzarii kanaa gonkumaa hin haqinaa. Taphni eegaa jiru ni bada; sana booda kuusaa cufuu kan danda’u bakka bu’aa qofa.',
  },
  keep: {
    open: 'Hanga jijjiiri',
    title: 'Kuusaa yeroo sararri cituu',
    submit: 'Olkaa’i',
    hint: 'Hangi kun haftee irraa gara laaptooppii kanaatti darba; innis sarara malee hanga sa’aatii 72 ittiin taphata. Ofumaan guutama.',
    amount: 'Maallaqa kuufamu',
    noAmount: 'Maallaqa kuufamu barreessaa, fakkeenyaaf 5000.',
  },
  return: {
    open: 'Deebisi',
    title: 'Kuusaa deebisi',
    submit: 'Deebisi',
    hint: 'Kan hafe gara hafteetti deebi’a; laaptooppiin kunis sarara malee tapha jalqabuu hin danda’u.',
    done: (amount) => `${amount} gara hafteetti deebi’eera.`,
  },
  save: {
    submit: 'Faayiliitti olkaa’i',
    hint: (address) =>
      `Yeroo sararri deebi’u taphni ofumaan ga’a. Dafanii erguuf gara bilbilaatti garagalchaatii ${address} irratti banaa.`,
  },
  signOut: {
    noWayBack:
      'Sararri citeera. Yoo baatan, hanga inni deebi’utti namni seenuu ykn taphachuu hin danda’u.',
    waiting: (count) =>
      `Tapha hin ergamne: ${count}. Fuulli dursee yoo cufame, seensa itti aanu laaptooppii kana irratti eegu; kanaaf biraawzarii isaa hin qulqulleessinaa.`,
  },
  deliver: {
    title: 'Tapha sarara malee ergi',
    hint: 'Faayilii laaptooppii manaa irratti olkaa’ame filadhaa. Taphni yeroo lama ga’e al tokko lakkaa’ama.',
    file: 'Faayilii taphaa',
    holds: (hall, count) => `${hall}: tapha ${count}`,
    submit: 'Ergi',
    done: 'Hundi sarvarii ga’eera.',
    notAFile:
      'Kun faayilii tapha sarara malee miti, ykn citeera. Laaptooppii irratti irra deebi’aa olkaa’aa.',
    tooLarge: (megabytes) =>
      `Faayiliin tapha sarara malee MB ${megabytes} hin caalu; kanaaf kun faayilii biraati.`,
  },
};

/** The room's screens, in the second window and on a television. */
export const display: Catalogue['display'] = {
  waiting: 'Foddaa qabaa maallaqaa eegaa jira',
  howTo:
    'Biraawzarii kana keessatti fuula qophii ykn tapha banaa. Foddaa kana gara televizhiiniitti harkisaa; iskiriinii guutuuf al lama cuqaasaa ykn F tuqaa.',
  sold: 'Gurgurame',
  notSold: 'tapha kanaaf hin gurguramne',
  noneSold: 'Kaartellaa filadhaa',
  page: (page, of) => `${of} keessaa ${page}`,
  bet: 'Qabsiisa',
  commitment: 'Waadaa carraa itti aanuu',
  scan: (game) => `${game ? `Tapha ${game}` : 'Tapha darbe'} mirkaneessuuf iskaan godhaa`,
  scanToPlay: 'Kaartellaa keessan bilbilaan hordofaa',
  waitingForHall: 'Tapha itti aanu eegaa jira',
  nextGame: 'Tapha itti aanu',
  lastCall: 'Kaartellaa dhumaa!',
  freeGame: 'Tapha tolaa: Birriin hundi badhaasa ta’a',
  bonus: (amount) => `Badhaasni boonasii ${amount} dabalata`,
  lastWinners: 'Mo’attoota darban',
  cards: (numbers) => `Kaartellaa ${numbers}`,
  tie: (winners, amount) => `Mo’attoonni ${winners} ${amount} qooddatu`,
  withBonus: 'Boonasii waliin',
  tax: (amount) => `Gibira ${amount}`,
  cashToPay: (amount) => `Kan kaffalamu ${amount}`,
};

/** Bonuses for how a game is won. */
export const offers: Catalogue['offers'] = {
  forWin: (amount, calls, pattern) =>
    `+${amount} nama${pattern ? ` boca ${pattern} tiin` : ''}${calls ? ` waamicha ${calls} keessatti` : ''} mo’ateef`,
};

/** The live screen while it takes late cards. */
export const lateCards: Catalogue['lateCards'] = {
  start: 'Waamuu jalqabi',
  back: 'Gara qophiitti',
  entry: 'Kaartellaa barfate',
  isOpen: 'Gurgurtaan banaa dha',
  unpaid: 'Kaffaltii fi carraan kubbaa jalqabaa irratti raawwatu',
  unanswered:
    'Taphni kun kaffalamee ta’uu waan danda’uuf kaartellaa biraa hin fudhatu. Ammas “Waamuu jalqabi” tuqaa: yeroo lama hin kaffalamu.',
  added: 'Kaartellaa barfate:',
};

/** What a television and a phone say of their room. */
export const room: Catalogue['room'] = {
  titles: { tv: 'Biingoo iskiriinii kana irratti', play: 'Kaartellaa keessan hordofaa' },
  code: 'Koodii manaa',
  open: 'Bani',
  askForCode: 'Koodiin qabaa maallaqaa bira jira. Qubee fi lakkoofsa jaha qaba.',
  connecting: 'Mana waliin walqunnamaa jira…',
  refusals: {
    wrongCode:
      'Manni koodii kana qabu hin jiru. Jijjiiramee ta’uu waan danda’uuf isa haaraa qabaa maallaqaa gaafadhaa.',
    tooManyTries:
      'Neetworkii kana irraa koodiin dogoggoraa baay’ateera. Daqiiqaa muraasa booda yaalaa.',
    roomFull: 'Manni kun daawwattootaan guuteera. Irra deebi’ee yaalaa jira…',
  },
  notLive: 'Kallattii miti',
  lost: 'Walqunnamtiin citeera; irra deebi’ee yaalaa jira. Waamaa dhaggeeffadhaa.',
  silent: 'Qabaa maallaqaa irraa oduun hin dhufne. Waamaa dhaggeeffadhaa.',
  soundOn: 'Sagalee bani',
  soundOff: 'Sagalee cufi',
};

/** A player's phone. */
export const player: Catalogue['player'] = {
  languageMenu,
  yourCards: 'Lakkoofsa kaartellaa keessanii',
  example: 'Kaartellaa keessan: 7, 23',
  howTo:
    'Lakkoofsa kaartellaa bittanii galchaa. Mallatteessuuf lakkoofsa kaartellaa irra jiru tuqaa.',
  tooMany: (max) => `Bilbilli tokko yoo baay’ate kaartellaa ${max} hordofa.`,
  noFace: 'Yeroo walqunnamtiin deebi’u kaartellaan ni mul’ata.',
  states: {
    sold: 'Tapha dhufuuf',
    unsold: 'Hin gurguramne',
    playing: 'Taphatti jira',
    absent: 'Hin galmoofne',
    locked: 'Hidhame',
    won: 'Mo’ateera!',
    notInDeck: 'Hin jiru',
  },
  tellCashier: 'Yoo kaffaltan, amma qabaa maallaqaatti himaa.',
  afterTax: (cash) => `Gibira booda ${cash}`,
  autoMarking: 'Naaf mallatteessi',
  shout: '“Biingoo!” jedhaa iyyaa. Qabaan maallaqaa ni mirkaneessa.',
  allBalls: 'Kubbaa waamame hunda',
  between: 'Tapha gidduu',
  checkDraw: (game) => `Carraa ${game ? `tapha ${game}` : 'tapha darbee'} mirkaneessi`,
  checking: 'Carraa irra deebi’ee baasaa jira…',
  draws: {
    holds: 'Carraan sirrii dha. Bilbilli kun irra deebi’ee baasee kubbaa wal fakkaatu argate.',
    witnessed: 'Carraan sirrii dha; waadaa fi kubbaa bilbilli kun arge waliin walsima.',
    fails: 'Carraan sirrii miti. Abbaa qabeenyaatti himaa.',
    notYet: 'Ragaan ammatti sarvarii hin geenye. Xiqqoo turaatii yaalaa.',
    failed: 'Ragaa fiduun hin danda’amne. Irra deebi’aa yaalaa.',
  },
  wholeProof: 'Ragaa guutuu ilaali',
};

/** The question after a game is taken from another device. */
export const lastBall: Catalogue['lastBall'] = {
  title: 'Manni dhuma irratti kubbaa kam dhaga’e?',
  warning:
    'Taphni kun meeshaa biraa irra ture; achitti itti fufee ta’uu danda’a. Taphattoota gaafadhaa; badhaasni kaffalamuu isaas qulqulleessaa.',
  recorded: (call) => `Kubbaa dhumaa galmaa’e, waamicha ${call}`,
  confirm: (ball) => `${ball} isa dhumaa ture`,
  confirmNone: 'Kubbaan hin waamamne',
  later: 'Ykn kubbaa isa booda dhaga’ame barreessaa',
  submit: 'Gara kubbaa kanaa deemi',
  notABall: 'Kubbaa 1 hanga 75 barreessaa.',
  earlier: (ball) => `${ball} duraan waamameera; waamichi galmaa’e hin jijjiiramu.`,
  skip: (count, ball) => `Kubbaa ${count} dabalataa hanga ${ball} akka waamametti galmeessi`,
  skipWarning: 'Kun duubatti hin deebi’u. Dura lakkoofsa mirkaneessaa.',
};

/** The dialog for a player's seed. */
export const seed: Catalogue['seed'] = {
  explanation:
    'Kun ashaaraa iccitii carraan itti aanu irraa ba’uuti. Taphataan amma galmeeffate, iccitiin sun akka hin jijjiiramne tapha booda mirkaneessuu danda’a.',
  seedHint:
    'Jechi ykn lakkoofsi taphataan kennu carraatti makama. Erga kaartellaan gurguramee booda kennuu wayya. Duwwaa yoo ta’e, kan tasaa fayyadama.',
  tooLong: (length, max) => `Sanyiin qubee ${length} qaba; kan hayyamamu ${max} dha.`,
};

/** The proof page, and the dialog that leads to it. */
export const proof: Catalogue['proof'] = {
  title: 'Carraa mirkaneessi',
  checking: 'Carraa irra deebi’ee baasaa jira...',
  holds: 'Carraan sirrii dha',
  holdsBecause: 'Meeshaan kun carraa irra deebi’ee baasee kubbaa 75 wal fakkaatu argate.',
  fails: 'Ragaan kun sirrii miti',
  checks: {
    format: 'Ragaan guutuu dha',
    commitment: 'Sanyiin waadaa waliin walsima',
    balls: 'Kubbaan 75 hundi sanyii irraa ba’a',
    houseCards: 'Kaartellaan manaa sanyii irraa ba’a',
    winner: 'Kaartellaan dursee guute isa eerame dha',
  },
  faults: {
    field: (field) =>
      `“${field}” isaa hin jiru, miidhameera, baay’ee guddaa dha, ykn tapha waliin wal hin simu.`,
    version: (version) => `Gosa carraa ${version} kan sagantaan kun hin beekne dha.`,
    seed: () => 'Sanyiin sarvarii isa waadaan irraa hojjetame miti.',
    terms: () =>
      'Sanyiin, kaartellaan, bocnii fi gosti kun carraa biraa kennu. Isaan keessaa tokko ykn tarreen kubbaa jijjiirameera.',
    ball: (call, stated, drawn) =>
      `Waamichi ${call} ${JSON.stringify(stated)} jedhameera; carraan garuu ${drawn} kenna.`,
    houseCards: () => 'Carraan manaaf kaartellaa biraa kenna.',
    winner: (card, call) =>
      `Bu’aan kan carraa miti; carraa keessatti kaartellaan ${card} waamicha ${call} irratti dursee guuta.`,
  },
  outcomes: { passed: 'Darbe', failed: 'Kufe', skipped: 'Hin ilaalamne' },
  noGame: 'Teessoon kun tapha hin eeru. Koodii manni tapha booda agarsiisu iskaan godhaa.',
  notFound:
    'Sarvariin tapha akkasii hin qabu. Koodii irra deebi’aa iskaan godhaa. Taphni sarara malee taphatame yeroo sararri deebi’u ga’a.',
  notEnded:
    'Ragaan kan kennamu erga taphni xumuramee xumurri isaa sarvarii ga’ee booda. Manni amma neetworkii yoo hin qabne, booda yaalaa.',
  offline:
    'Taphni kun sarara malee waan taphatameef sanyiin isaa sarvarii irratti osoo hin taane laaptooppii manaa irratti hojjetame. Erga waadaan mul’atee booda taphataan sanyii yoo hin kennine, laaptooppiin carraa filachuu danda’a ture.',
  otherGame: 'Sarvariin ragaa tapha biraa deebise.',
  compare:
    'Isa kaartellaan filatamuu dura mul’ate waliin madaalaa. Yoo garaagara ta’an, kun homaa hin mirkaneessu.',
  replay: 'Kaartellaa irra deebi’ii ilaali',
  call: (call) => `Waamicha ${call}`,
  calls: 'Waamicha godhame',
  earlier: 'Waamicha tokko duubatti',
  later: 'Waamicha tokko fuulduratti',
  notInGame: (card) => `Kaartellaan ${card} tapha kana keessa hin turre.`,
  houseCard: 'Kaartellaa manaa',
  first: (cards, call) => `Kan dursee guute: kaartellaa ${cards}, waamicha ${call} irratti.`,
  completesAt: (call) => `Gara waamicha ${call} isa itti guutuu deemi`,
  terms: 'Waan carraan irraa ba’u',
  needed: (count) => `kanneen keessaa ${count}`,
  soldCards: 'Kaartellaa gurgurame',
  serverSeed: 'Sanyii sarvarii',
  none: 'Hin jiru',
  save: 'Ragaa olkaa’i',
  scan: 'Carraa irra deebitanii baasuu fi kaartellaa kamiyyuu ilaaluuf kaameraa bilbilaatiin iskaan godhaa.',
  noAddress:
    'Bilbilli teessoo ammaa kanaan kompiitara kana argachuu waan hin dandeenyeef koodiin hin jiru. Sarvarii --lan tiin jalqabaatii Wi-Fi tokko irra galchaa, ykn BINGO_PUBLIC_URL teessoo isaa ifaa godhaa.',
  endIsWaiting: 'Xumurri tapha kanaa sarvarii waan hin geenyeef ragaan isaa achi hin jiru.',
  needsServer: 'Ragaan erga xumurri ga’ee booda sarvarii irraa dhufa.',
  openHere: 'Ragaa asitti bani',
  limits:
    'Kun kubbaan sanyii dursee murtaa’e irraa akka ba’e agarsiisa. Namni dursee akka hin beekne, eenyu akka gaafate, ykn maaltu akka kaffalame hin agarsiisu. Fuulli kun sarvarii manaa irraa dhufa: ragaan olkaa’ame bakka biraatti “bingo-hall verify” tiin mirkanaa’uu danda’a.',
};
