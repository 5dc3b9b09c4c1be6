import type { RESERVE_REFUSALS } from '../refusals';

// Machine-made and unreviewed. A file of its own, so that only a device with a reserve loads it.
export const AMHARIC_RESERVE_REFUSALS: typeof RESERVE_REFUSALS = {
  reserveNotFound: () => 'ይህ ቤት እንዲህ ያለ መጠባበቂያ የለውም።',
  wrongReserveSecret: () =>
    'ይህን ማድረግ የሚችለው መጠባበቂያውን የያዘው ላፕቶፕ ብቻ ነው። ከጠፋ ወኪሉ መጠባበቂያውን እንዲዘጋው ይጠይቁ።',
  reserveElsewhere: () => 'መጠባበቂያውን የያዘው ሌላ ላፕቶፕ ነው። እዚያ ላይ ይመልሱት፤ ወይም ወኪሉ እንዲዘጋው ይጠይቁ።',
  reserveOverCap: (cap) =>
    cap > 0
      ? `ወኪሉ የፈቀደው መጠባበቂያ ቢበዛ ${cap.toLocaleString('en-US')} ብር ነው።`
      : 'ወኪሉ ለዚህ ቤት መጠባበቂያን አጥፍቷል።',
  reserveClosed: () => 'ይህ መጠባበቂያ አስቀድሞ ተመልሷል ወይም ተዘግቷል።',
  reserveSpent: () => 'መጠባበቂያው ለዚህ ጨዋታ አይበቃም። ካርቴላ ወይም መደብ ይቀንሱ፤ ወይም እንዲሞላ ላፕቶፑን ያገናኙ።',
  noJackpotOffline: () => 'የጃክፖት ጨዋታ ያለ ሰርቨር አይጫወትም።',
  gamesMissing: (last) => `መጨረሻ የደረሰው ጨዋታ ተራ ቁጥር ${last} ነው። መጀመሪያ ከእሱ ቀጥሎ ያሉትን ይላኩ።`,
  placeTaken: (sequence) => `ተራ ቁጥር ${sequence} የሌላ ጨዋታ ነው። ይህኛው ወኪሉ እንዲያየው ተቀምጧል።`,
  idTaken: () => 'ይህ መለያ ቁጥር የሌላ መዝገብ ነው።',
};
