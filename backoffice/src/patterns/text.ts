import { translated } from '../i18n/use-text';

export const TEXT = translated(
  {
    intro:
      "Your patterns stand beside the built-in ones on the cashier's screen. A game keeps the pattern that it was started with.",
    none: 'This hall has no patterns of its own yet. One, two, three and four lines are built in.',
    add: 'New pattern',
    edit: 'Edit',
    editTitle: 'Edit pattern',
    saved: 'The pattern is saved.',
    name: 'Name',
    nameHint: 'As the players will see it',
    drawHint:
      'Press or drag over the cells that a card must have. By keyboard, use the arrows and Space.',
    board: (number: number) => `Board ${number}`,
    cell: (letter: string, row: number) => `${letter}, row ${row}`,
    free: 'FREE',
    addBoard: 'Add a board',
    removeBoard: 'Remove',
    needed: 'Boards needed to win',
    rule: (needed: number, boards: number): string => {
      if (boards === 1) return 'This one board';
      return needed === boards ? `All ${boards} boards` : `Any ${needed} of ${boards} boards`;
    },
    length: 'Usual length of a game',
    lengthHint: (seconds: number) =>
      `Half of simulated regular games are won by then. Minutes are at ${seconds} seconds a call.`,
    lengthUnknown: 'It shows once the boards are drawn.',
    cards: (count: number) => `${count} cards`,
    calls: (count: number) => (count === 1 ? '1 call' : `${count} calls`),
    minutes: (count: number) => (count < 1 ? 'under 1 min' : `about ${Math.round(count)} min`),
    deleting: {
      title: 'Delete this pattern?',
      confirm: 'Delete',
      keep: 'Keep it',
      done: 'The pattern is deleted.',
      failed: 'The pattern was not deleted',
    },
    deleteNote: (name: string) =>
      `"${name}" can then no longer be chosen. Games that were started with it keep it.`,
  },
  {
    intro: 'የእርስዎ ዝጎች በገንዘብ ተቀባዩ ገጽ ላይ ከሌሎቹ ጎን ይታያሉ። ጨዋታ የተጀመረበትን ዝግ ይዞ ይቆያል።',
    none: 'ይህ ቤት ገና የራሱ ዝግ የለውም። አንድ፣ ሁለት፣ ሶስት እና አራት ዝግ አብረው ይመጣሉ።',
    add: 'አዲስ ዝግ',
    edit: 'አስተካክል',
    editTitle: 'ዝግ ማስተካከያ',
    saved: 'ዝጉ ተቀምጧል።',
    name: 'ስም',
    nameHint: 'ተጫዋቾች እንደሚያዩት',
    drawHint: 'ካርቴላው ሊኖረው የሚገባውን ሳጥኖች ይጫኑ ወይም ይጎትቱ። በኪቦርድ ቀስቶቹንና Spaceን ይጠቀሙ።',
    board: (number) => `ሰሌዳ ${number}`,
    cell: (letter, row) => `${letter}፣ ረድፍ ${row}`,
    free: 'ነፃ',
    addBoard: 'ሰሌዳ ጨምር',
    removeBoard: 'አስወግድ',
    needed: 'ለማሸነፍ የሚያስፈልጉ ሰሌዳዎች',
    rule: (needed, boards) => {
      if (boards === 1) return 'ይህ አንድ ሰሌዳ';
      return needed === boards ? `${boards}ቱም ሰሌዳዎች` : `ከ${boards} ሰሌዳዎች ማንኛውም ${needed}`;
    },
    length: 'የተለመደው የጨዋታ ርዝመት',
    lengthHint: (seconds) => `ከተሞከሩ መደበኛ ጨዋታዎች ግማሹ እስከዚያ ያልቃሉ። ደቂቃው በጥሪ ${seconds} ሰከንድ ነው።`,
    lengthUnknown: 'ሰሌዳዎቹ ሲሳሉ ይታያል።',
    cards: (count) => `${count} ካርቴላ`,
    calls: (count) => `${count} ጥሪ`,
    minutes: (count) => (count < 1 ? 'ከ1 ደቂቃ በታች' : `${Math.round(count)} ደቂቃ ገደማ`),
    deleting: {
      title: 'ይህ ዝግ ይሰረዝ?',
      confirm: 'ሰርዝ',
      keep: 'ይቆይ',
      done: 'ዝጉ ተሰርዟል።',
      failed: 'ዝጉ አልተሰረዘም',
    },
    deleteNote: (name) => `«${name}» ከዚህ በኋላ አይመረጥም። በእሱ የተጀመሩ ጨዋታዎች ይዘውት ይቆያሉ።`,
  },
);
