import { translated } from '../../i18n/use-text';

export const TEXT = translated(
  {
    share: (percent: number) => `${percent}% share`,
    about: "Profit is commission: what the halls' wallets paid.",
    views: { daily: 'Daily profit', weekly: 'Weekly profit', monthly: 'Monthly profit' },
    periods: { daily: 'Date', weekly: 'Week from', monthly: 'Month from' },
    stakes: 'Revenue',
    lastGames: 'Last Games',
    noGames: 'No game has been played yet.',
  },
  {
    share: (percent) => `የ${percent}% ድርሻ`,
    about: 'ትርፍ ማለት ኮሚሽን ነው፦ ከቤቶቹ ሂሳብ የተከፈለው።',
    views: { daily: 'የቀን ትርፍ', weekly: 'የሳምንት ትርፍ', monthly: 'የወር ትርፍ' },
    periods: { daily: 'ቀን', weekly: 'የሳምንቱ መጀመሪያ', monthly: 'የወሩ መጀመሪያ' },
    stakes: 'ገቢ',
    lastGames: 'የመጨረሻ ጨዋታዎች',
    noGames: 'እስካሁን ጨዋታ አልተጫወተም።',
  },
);
