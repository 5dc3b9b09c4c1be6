import type { OFFICE_REFUSALS } from '../refusals';
import { AMHARIC_DECK_REFUSALS } from './decks';
import { AMHARIC_NETWORK_REFUSALS } from './network';
import { AMHARIC_OWN_PLAY_REFUSALS } from './own-play';

// Machine-made and unreviewed.
export const AMHARIC_OFFICE_REFUSALS: typeof OFFICE_REFUSALS = {
  ...AMHARIC_DECK_REFUSALS,
  ...AMHARIC_NETWORK_REFUSALS,
  ...AMHARIC_OWN_PLAY_REFUSALS,
  gateNeeded: () => 'ለዚህ የባለቤቱ የሚስጥር ኮድ ያስፈልጋል።',
  required: () => 'ይህ መሞላት አለበት።',
  belowMinimum: (min) => `ቢያንስ ${min} መሆን አለበት።`,
  wholeNumberNeeded: () => 'ሙሉ ቁጥር መሆን አለበት።',
  inThePast: () => 'ይህ ጊዜ አልፏል።',
  rangeReversed: () => 'መጨረሻው ከመጀመሪያው በኋላ መሆን አለበት።',
  rangeTooLong: (days) => `ክልሉ ከ${days} ቀን መብለጥ የለበትም።`,
  chooseAtLeastOne: () => 'ቢያንስ አንድ ይምረጡ።',
  noTimeLeft: () => 'ከተመረጡት ቀናትና ሰዓታት በዚህ ክልል ውስጥ ያላለፈ የለም።',
  gapsDoNotFit: (games, gap, minutes) =>
    `በ${gap} ደቂቃ ልዩነት ${games} ጨዋታዎች ${(games - 1) * gap} ደቂቃ ይፈልጋሉ፤ ክልሉ ${minutes} ደቂቃ ብቻ አለው።`,
  tooManyFreeGames: (max) => `አንድ ቤት ከ${max} በላይ ነፃ ጨዋታዎች መያዝ አይችልም።`,
  freeGameClosed: () => 'ይህ ነፃ ጨዋታ ተጫውቷል፣ ተሰርዟል ወይም ጊዜው አልፏል፤ መቀየር አይቻልም።',
  maximumBelowMinimum: () => 'ከፍተኛው ከዝቅተኛው ማነስ የለበትም።',
  poolBelowMinimum: () => 'የቦነስ ገንዘቡ ቢያንስ ዝቅተኛውን ቦነስ ያህል መሆን አለበት።',
  poolBelowPaid: (paid) => `የቦነስ ገንዘቡ እስካሁን ከተከፈለው ${paid} ብር ማነስ አይችልም።`,
  secretIsUsername: () => 'ከተጠቃሚ ስሙ ጋር አንድ መሆን የለበትም።',
};
