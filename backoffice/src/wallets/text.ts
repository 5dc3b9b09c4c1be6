import { translated } from '../i18n/use-text';

export const TEXT = translated(
  {
    title: 'Wallet Statement',
    entries: 'Entries',
    line: 'Entry',
    amount: 'Amount',
    balance: 'Balance',
    lines: {
      opening: 'Opening balance',
      issue: 'Credit issued',
      'top-up': 'Top-up',
      reversal: 'Top-up reversed',
      commission: 'Commission',
      refund: 'Refund of a void game',
      closing: 'Closing balance',
    },
    topUps: 'Top-ups',
    pricePaid: 'Price paid',
    refunds: 'Refunds',
    agrees: 'The commission agrees with the daily profit table.',
    butForVoids: (amount: string) =>
      `That table leaves out the ${amount} paid for games that are now void, which was refunded.`,
    from: 'From',
    differs: (amount: string) =>
      `The daily profit table shows a commission of ${amount} for these days.`,
  },
  {
    title: 'የሂሳብ መግለጫ',
    entries: 'እንቅስቃሴዎች',
    line: 'ዝርዝር',
    amount: 'መጠን',
    balance: 'ቀሪ ሂሳብ',
    lines: {
      opening: 'የመነሻ ቀሪ ሂሳብ',
      issue: 'የተፈጠረ ክሬዲት',
      'top-up': 'የተሞላ ሂሳብ',
      reversal: 'የተመለሰ ሙሌት',
      commission: 'ኮሚሽን',
      refund: 'የተሰረዘ ጨዋታ ተመላሽ',
      closing: 'የመዝጊያ ቀሪ ሂሳብ',
    },
    topUps: 'የተሞላ ሂሳብ',
    pricePaid: 'የተከፈለ ዋጋ',
    refunds: 'ተመላሽ',
    agrees: 'ኮሚሽኑ ከቀን ትርፍ ሰንጠረዡ ጋር ይስማማል።',
    butForVoids: (amount) => `ለተሰረዙ ጨዋታዎች ተከፍሎ የተመለሰው ${amount} በሰንጠረዡ ውስጥ አልተካተተም።`,
    from: 'ከ',
    differs: (amount) => `የቀን ትርፍ ሰንጠረዡ ለእነዚህ ቀናት ${amount} ኮሚሽን ያሳያል።`,
  },
);
