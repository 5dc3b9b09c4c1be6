import type { TILL_REFUSALS } from '../refusals';

// Machine-made and unreviewed. A file of its own, so that only a hall with a till loads it.
export const AMHARIC_TILL_REFUSALS: typeof TILL_REFUSALS = {
  wrongPin: (triesLeft) =>
    triesLeft > 0
      ? `ፒኑ ትክክል አይደለም። ከመቆለፉ በፊት ${triesLeft} ሙከራ ቀርቷል።`
      : 'ፒኑ ትክክል አይደለም፤ አሁን ተቆልፏል። ባለቤቱ ሊከፍቱት ይችላሉ።',
  pinLocked: (minutes) => `አምስት ጊዜ ስለተሳሳተ ለ${minutes} ደቂቃ ተቆልፏል። ባለቤቱ ሊከፍቱት ይችላሉ።`,
  cashierNotFound: () => 'ይህ ቤት እንዲህ ያለ ገንዘብ ተቀባይ የለውም።',
  cashierSwitchedOff: () => 'ባለቤቱ ይህን ገንዘብ ተቀባይ አግደዋል።',
  cashierSignedOut: () => 'ይህ ገንዘብ ተቀባይ ወጥቷል። ስም መርጠው ፒኑን ያስገቡ።',
  cashierNeeded: () => 'በዚህ ቤት መጀመሪያ ገንዘብ ተቀባይ መግባት አለበት።',
  shiftNeeded: () => 'በዚህ ቤት መጀመሪያ ፈረቃ መከፈት አለበት።',
  takingsHidden: () => 'በዚህ ቤት ገቢው የሚታየው በባለቤቱ የሚስጥር ኮድ ብቻ ነው።',

  shiftNotFound: () => 'ይህ ቤት እንዲህ ያለ ፈረቃ የለውም።',
  shiftIsOpen: (number) => `ፈረቃ ${number} ገና አልተዘጋም። መጀመሪያ በካዝናው ላይ ይዝጉት።`,
  shiftIsClosed: (number) => `ፈረቃ ${number} አስቀድሞ ተዘግቷል።`,
  winnerNotSettled: (games) => `ጨዋታ ${games} አሸናፊ አለው፤ ግን አላለቀም። ፈረቃው ከመዘጋቱ በፊት ይጨርሱት።`,
  countNeeded: () => 'ገንዘቡን ይቁጠሩ። ያለ ቆጠራ ፈረቃ መዝጋት የሚችሉት ባለቤቱ ብቻ ናቸው።',

  movementNotFound: () => 'ይህ ፈረቃ እንዲህ ያለ እንቅስቃሴ የለውም።',
  movementNotReversible: () => 'ይህ እንቅስቃሴ አስቀድሞ ተቀልብሷል፤ ወይም ራሱ መቀልበሻ ነው።',
  collectionConfirmed: () => 'ባለቤቱ ለዚህ ገንዘብ መልስ ሰጥተዋል፤ መቀልበስ የሚችሉት እሳቸው ብቻ ናቸው።',
  refundTooLarge: (game, left) =>
    `ከጨዋታ ${game} መደብ ለመመለስ የቀረው ${left.toLocaleString('en-US')} ብር ብቻ ነው።`,
  tooManyMovements: (max) => `አንድ ፈረቃ ቢበዛ ${max} እንቅስቃሴዎች ይኖሩታል። ይዝጉት።`,
};
