import type { REFUSALS } from '../refusals';

// Machine-made and unreviewed.
export const AMHARIC_PLAY_REFUSALS: typeof REFUSALS = {
  wrongCredentials: () => 'የተጠቃሚ ስሙ ወይም የይለፍ ቃሉ ትክክል አይደለም።',
  wrongPasscode: () => 'ስሙ ወይም የሚስጥር ኮዱ ትክክል አይደለም',
  notSignedIn: () => 'አልገቡም፤ ወይም የገቡበት ጊዜ አልፏል።',
  notAllowed: () => 'ይህ መለያ ይህን ለማድረግ አልተፈቀደለትም።',
  tooManyAttempts: (minutes) => `ብዙ ጊዜ ተሳስተዋል። ከ${minutes} ደቂቃ በኋላ ይሞክሩ።`,
  tooFast: () => 'ይህ ቤት በጣም ብዙ ጥያቄዎችን እየላከ ነው። ትንሽ ቆይተው እንደገና ይሞክሩ።',
  storageFull: (megabytes) =>
    `ይህ ቤት የተፈቀደለትን ${megabytes} ሜባ ማከማቻ ሞልቷል። ድምፅ ይሰርዙ፤ ወይም ወኪልዎን ያነጋግሩ።`,
  accountBlocked: () => 'ይህ መለያ ታግዷል። ወኪልዎን ያነጋግሩ።',
  takenOver: () => 'ይህን ጨዋታ ሌላ መሣሪያ ተረክቦታል።',
  insufficientBalance: () => 'ቀሪ ሂሳብዎ በቂ አይደለም',
  betMissing: () => 'መደብ ያስገቡ።',
  betOutOfRange: (min, max) => `መደቡ ከ${min} እስከ ${max.toLocaleString('en-US')} ብር ሙሉ ቁጥር መሆን አለበት።`,
  betPerCardNeeded: (cards) => `ለ${cards}ቱም ካርቴላዎች የየራሳቸውን መደብ ያስገቡ።`,
  oneBetNeeded: () => 'ይህ የጨዋታ ዓይነት ለሁሉም ካርቴላ አንድ መደብ ብቻ ይቀበላል።',
  tooFewCards: (min) => `ቢያንስ ${min} ካርቴላ ይምረጡ።`,
  repeatedCard: (card) => `ካርቴላ ${card} ሁለት ጊዜ ተመዝግቧል።`,
  unknownCard: (card) => `ካርቴላ ${card} በዚህ ቤት ካርቴላዎች ውስጥ የለም።`,
  repeatedPattern: (pattern) => `${pattern} የተባለው ዝግ ሁለት ጊዜ ተመርጧል።`,
  unknownPattern: (pattern) => `ይህ ቤት «${pattern}» የሚባል ዝግ የለውም።`,
  tooManyPatterns: () => 'ለአንድ ጨዋታ የተመረጡት ዝጎች በዝተዋል። ይቀንሱ።',
  tooFewHouseCards: (sold, unsold) =>
    `የኦንላይን ጨዋታ የተሸጡትን ያህል ያልተሸጡ ካርቴላዎች ይፈልጋል፦ ${sold} ተሸጠዋል፣ ${unsold} ቀርተዋል።`,
  noSixCallPattern: () => 'በጣም ፈጣን ጨዋታ በስድስት ቁጥር የሚዘጋ የዝግ ዓይነት ይፈልጋል።',
  jackpotOff: () => 'ጃክፖት ጠፍቷል።',
  jackpotEmpty: () => 'የጃክፖቱ ገንዘብ ከ1 ብር በታች ነው።',
  jackpotNeedsOwner: (cause) =>
    `${cause ? 'በዚህ ቤት ለጃክፖት' : 'ያለፈው ጃክፖት ያለ አሸናፊ አልቋል። ሌላ ለመጀመር'} የባለቤቱ የሚስጥር ኮድ ያስፈልጋል።`,
  kindNotAllowed: () => 'ባለቤቱ ይህን የጨዋታ ዓይነት አጥፍተውታል።',
  staleSeed: () => 'ይህ ዕጣ በሌላ ጨዋታ ጥቅም ላይ ውሏል። እንደገና ይሞክሩ።',
  gameNotFound: () => 'ጨዋታው አልተገኘም',
  cardNotFound: () => 'ካርቴላው አልተገኘም',
  cardNotPlaying: () => 'ካርቴላው በዚህ ጨዋታ አልተመዘገበም። ቁጥሩን አረጋግጠው እንደገና ይሞክሩ።',
  cardLocked: () => 'ይህ ካርቴላ ታስሯል።',
  cardAlreadyLocked: () => 'ይህ ካርቴላ አስቀድሞ ታስሯል',
  lockNeedsFailedClaim: () => 'ሊታሰር የሚችለው ያላሸነፈ ካርቴላ ብቻ ነው።',
  forgedCall: (call) => `ጥሪ ${call} በዚህ ጨዋታ የወጣው ቁጥር አይደለም።`,
  callOutOfOrder: (call, due) => `በጥሪ ${due} ቦታ ጥሪ ${call} መጥቷል።`,
  recordDiverged: () => 'ይህ ጨዋታ በሌላ መስኮት ወይም በሌላ መሣሪያ ቀጥሏል።',
};
