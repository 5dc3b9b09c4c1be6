import type { NETWORK_REFUSALS } from '../refusals/network';

// Machine-made and unreviewed.
export const AMHARIC_NETWORK_REFUSALS: typeof NETWORK_REFUSALS = {
  usernameTaken: (name) => `${name} የሚለው ስም ተይዟል።`,
  accountNotFound: () => 'መለያው አልተገኘም',
  wrongPassword: () => 'የይለፍ ቃሉ ትክክል አይደለም',
  wrongMasterKey: () => 'ዋናው ቁልፍ ትክክል አይደለም።',
  notYourUsername: () => 'ይህ የእርስዎም የቤቱም የተጠቃሚ ስም አይደለም።',
  insufficientFunds: () => 'በቂ ገንዘብ የለም',
  outsidePrefixes: (prefixes) => `ስሙ ከእነዚህ በአንዱ መጀመር አለበት፦ ${prefixes}።`,
  onlyPrefix: () => 'ይህ የስም መነሻው ብቻ ነው። ከእሱ ቀጥሎ የቤቱን ስም ይጨምሩ።',
  prefixOverlaps: (prefix, other) => `${prefix} የሚለው መነሻ ከ${other} ጋር ይደራረባል።`,
  prefixTakesHall: (name) => `እነዚህ መነሻዎች ${name} የተባለውን ቤት ስለሚያካትቱ ዋናው ቁልፍ ያስፈልጋል።`,
  onlyForHalls: () => 'ይህ ሊደረግ የሚችለው ለቢንጎ ቤት ብቻ ነው።',
  onlyForResellers: () => 'የስም መነሻ ያለው ወኪል ብቻ ነው።',
  notForSuper: () => 'ይህ በዋናው መለያ ላይ ሊደረግ አይችልም።',
  blockedBySuper: () => 'ይህን ቤት ያገደው ዋናው አስተዳዳሪ ነው፤ እገዳውን ማንሳት የሚችለውም እሱ ብቻ ነው።',
  clockStillWrong: () => 'የሰርቨሩ ቀን ከዚህ ፕሮግራም ዕድሜ በፊት ነው። መጀመሪያ ሰዓቱን ያስተካክሉ።',
  notReversible: () => 'ይህ አስቀድሞ ተመልሷል፤ ወይም ራሱ ተመላሽ ነው።',
  creditSpent: (left) => `ሂሳቡ አሁን ያለው ${left.toLocaleString('en-US')} ብር ብቻ ስለሆነ መመለስ አይቻልም።`,
  requestAnswered: () => 'ይህ ጥያቄ አስቀድሞ መልስ አግኝቷል።',
  tooManyRequests: (max) => `አንድ ቤት ከ${max} በላይ መልስ የሚጠብቁ እንዲህ ያሉ ጥያቄዎች ሊኖሩት አይችልም።`,
};
