import { translated } from '../../i18n/use-text';

export const SERVER_TEXT = translated(
  {
    backupAge(hours: number) {
      if (hours < 0) return 'The last good backup is dated in the future.';
      if (hours < 1) return 'The last good backup is less than an hour old.';
      if (hours === 1) return 'The last good backup is an hour old.';
      return `The last good backup is ${hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`} old.`;
    },
    noBackup: 'No backup has been made yet.',
    backupFailed: (reason: string) => `The daily backup failed: ${reason}`,
    lowDisk: {
      data: (free: number) => `The disk that holds the data has only ${free} MB free.`,
      backups: (free: number) => `The disk that holds the backups has only ${free} MB free.`,
    },
    wrongClock: (now: string, newest: string) =>
      `The server's clock says ${now}, but its newest record is from ${newest}. Set the clock before the next game.`,
    clockQuestion: (now: string) =>
      `Confirm only if it is now ${now}. Records with a later date are then taken to be misdated.`,
    clock: {
      title: "Is the server's clock right?",
      confirm: 'The clock is right',
      keep: 'Cancel',
      done: 'The clock is confirmed',
      failed: 'Failed to confirm the clock',
    },
  },
  {
    backupAge(hours) {
      if (hours < 0) return 'የመጨረሻው ጥሩ መጠባበቂያ ቅጂ የወደፊት ቀን ይዟል።';
      if (hours < 1) return 'የመጨረሻው ጥሩ መጠባበቂያ ቅጂ ከተሠራ አንድ ሰዓት አልሞላውም።';
      return `የመጨረሻው ጥሩ መጠባበቂያ ቅጂ የተሠራው ከ${hours < 48 ? `${hours} ሰዓት` : `${Math.floor(hours / 24)} ቀን`} በፊት ነው።`;
    },
    noBackup: 'እስካሁን መጠባበቂያ ቅጂ አልተሠራም።',
    backupFailed: (reason) => `የዕለቱ መጠባበቂያ ቅጂ አልተሳካም፦ ${reason}`,
    lowDisk: {
      data: (free) => `መረጃውን የያዘው ዲስክ የቀረው ቦታ ${free} ሜባ ብቻ ነው።`,
      backups: (free) => `መጠባበቂያ ቅጂዎቹን የያዘው ዲስክ የቀረው ቦታ ${free} ሜባ ብቻ ነው።`,
    },
    wrongClock: (now, newest) =>
      `የሰርቨሩ ሰዓት ${now} ይላል፤ የመጨረሻው መዝገቡ ግን የ${newest} ነው። ከቀጣዩ ጨዋታ በፊት ሰዓቱን ያስተካክሉ።`,
    clockQuestion: (now) =>
      `አሁን ${now} ከሆነ ብቻ ያረጋግጡ። ከዚያ በኋላ ያለ ቀን የያዙ መዝገቦች የተሳሳተ ቀን እንደያዙ ይቆጠራሉ።`,
    clock: {
      title: 'የሰርቨሩ ሰዓት ትክክል ነው?',
      confirm: 'ሰዓቱ ትክክል ነው',
      keep: 'ተው',
      done: 'ሰዓቱ ተረጋግጧል',
      failed: 'ሰዓቱን ማረጋገጥ አልተቻለም',
    },
  },
);
