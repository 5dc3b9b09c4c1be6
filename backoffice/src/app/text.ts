import { translated } from '../i18n/use-text';

export const TEXT = translated(
  {
    back: 'Back',
    menu: {
      dashboard: 'Dashboard',
      games: 'Recent Games',
      days: 'Daily Profit',
      multiplier: 'Multiplier Bingo',
      online: 'Online Games',
      jackpots: 'Jackpot Games',
      board: 'Board',
      wallet: 'Wallet Statement',
      requests: 'Requests',
      shifts: 'Shift Closes',
      freeGames: 'Free Game Scheduler',
      bonuses: 'Bonus Management',
      settings: 'Hall Settings',
    },
  },
  {
    back: 'ተመለስ',
    menu: {
      dashboard: 'ዳሽቦርድ',
      games: 'የቅርብ ጨዋታዎች',
      days: 'የቀን ትርፍ',
      multiplier: 'አባዥ ቢንጎ',
      online: 'የኦንላይን ጨዋታዎች',
      jackpots: 'የጃክፖት ጨዋታዎች',
      board: 'ካርቴላዎች',
      wallet: 'የሂሳብ መግለጫ',
      requests: 'ጥያቄዎች',
      shifts: 'የፈረቃ መዝጊያ',
      freeGames: 'የነፃ ጨዋታ መርሐግብር',
      bonuses: 'የቦነስ አስተዳደር',
      settings: 'የቤቱ ቅንብሮች',
    },
  },
);

export type PanelName = keyof (typeof TEXT)['en']['menu'];
