import { AMHARIC } from '@bingo-hall/shared/words';
import type { SignInCatalogue } from './english';

// Machine-made and unreviewed.
export const amharicSignIn: SignInCatalogue = {
  ...AMHARIC,
  productName: 'ቢንጎ ቤት',
  newGame: 'አዲስ ጨዋታ',

  failures: {
    unexpected: 'ያልተጠበቀ ስህተት ተፈጥሯል!',
    notFound: '404 ገጹ አልተገኘም',
    chunk: (name, cause) => `የመተግበሪያውን ክፍል ${name} መጫን አልተቻለም። (${cause})`,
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
