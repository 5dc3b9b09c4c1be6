import { translated } from '../i18n/use-text';

export const TEXT = translated(
  {
    title: 'Dashboard',
    chart: 'Net profit by day',
    attention: 'To look at',
    allClear: 'Nothing in this period needs a look.',
    hints: {
      open: 'Paid for but never ended, on any day',
      unclaimed: 'Ended with no winner; the prize is still in the till',
      redraw: 'Started again with the same cards',
      withdrawnWin: 'A card won, and the calling went on',
      lateWin: 'Won after another card had completed',
      claimAfterEnd: 'A card was checked after the game had ended',
    },
  },
  {
    title: 'ዳሽቦርድ',
    chart: 'የተጣራ ትርፍ በቀን',
    attention: 'ትኩረት የሚሹ',
    allClear: 'በዚህ ጊዜ ውስጥ ትኩረት የሚሻ ነገር የለም።',
    hints: {
      open: 'በማንኛውም ቀን ተከፍሎባቸው ያላለቁ',
      unclaimed: 'ያለ አሸናፊ ያለቁ፤ ደራሹ በካዝና ውስጥ ነው',
      redraw: 'በተመሳሳይ ካርቴላዎች እንደገና የተጀመሩ',
      withdrawnWin: 'ካርቴላ አሸንፎ ጥሪው የቀጠለባቸው',
      lateWin: 'ሌላ ካርቴላ ከዘጋ በኋላ አሸናፊ ያገኙ',
      claimAfterEnd: 'ጨዋታው ካለቀ በኋላ ካርቴላ የተረጋገጠባቸው',
    },
  },
);
