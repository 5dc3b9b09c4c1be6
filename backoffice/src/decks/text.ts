import type { Source } from '@bingo-hall/shared/decks';
import { translated } from '../i18n/use-text';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export const TEXT = translated(
  {
    builtInDeck: (count: number) => `In play: the built-in deck of ${counted(count, 'card')}`,
    ownDeck: (count: number) => `In play: your own deck of ${counted(count, 'card')}`,
    importCards: 'Import cards',
    typeCard: 'Type in a card',
    generateCards: 'Generate cards',
    removeAll: 'Start with no cards',
    replacesDraft: 'Unless you keep them, the unsaved cards of your preview are lost.',
    backToBuiltIn: 'Go back to the built-in deck',
    addToDeck: (count: number) => `Keep the ${counted(count, 'card')} already here, and add these`,

    importHint: 'Excel (.xlsx), CSV, text or JSON. You will see the cards before they are saved.',
    chooseFile: 'Choose a file',
    paste: 'Or paste or type the cards',
    pasteHint: 'One card to a line: its number, then its cells by row or by column.',
    readTyped: 'Read these cards',

    generateHint: 'Makes new cards, no two alike. Save them, and then print them.',
    count: 'Number of cards',
    countRange: (max: number) => `Type a whole number from 1 to ${max}.`,
    noRoom: 'The deck is full, or its last card has the highest possible number.',
    generate: 'Generate',

    preview: (count: number) => `Preview of ${counted(count, 'card')}, not saved yet`,
    changes: (added: number, changed: number, removed: number) =>
      `${added} new, ${changed} with another face, ${removed} removed. Games already started keep their cards.`,
    mendFirst: (count: number) => `Mend or remove ${counted(count, 'card')} before saving.`,
    noCards: 'A deck needs at least one card.',
    skipped: (count: number) => `Not read as cards (${count}):`,
    place: ({ line, sheet }: Source) => (sheet ? `Sheet ${sheet}, row ${line}` : `Line ${line}`),
    acceptTwins: (count: number) =>
      `Accept ${counted(count, 'card')} with the same face as another. When both are sold, they win together.`,
    overwrite: 'Someone else changed the deck after you began. Replace their deck with this one.',
    save: 'Save the deck',
    saved: 'The deck is saved, and is used from the next game.',
    notSaved: 'The deck was not saved',
    discard: {
      title: 'Discard the changes',
      question: 'The deck in play stays as it is.',
      confirm: 'Discard',
      keep: 'Keep editing',
      done: 'The changes were discarded.',
    },

    find: 'Find a card number',
    notFound: 'There is no such card.',
    pages: 'Pages of cards',
    page: (page: number) => `Page ${page}`,
    previous: 'Previous page',
    next: 'Next page',
    edit: 'Edit',
    mend: 'Mend',

    editCard: 'Correct a card',
    cardNumber: 'Card number',
    cell: (letter: string, row: number) => `${letter}, row ${row}`,
    asWritten: (cells: string) => `Compare the grid with the printed card. The file has: ${cells}`,
    keepCard: 'Done',
    keepAndNext: 'Next card',
    removeCard: 'Remove this card',

    fileName: 'Cards',
    exportAs: (format: string) => `Export as ${format}`,
    perSheet: (count: number, sheets: number) =>
      `${counted(count, 'card')} to a sheet (${counted(sheets, 'sheet')})`,
  },
  {
    builtInDeck: (count) => `በጨዋታ ላይ፦ አብረው የመጡት ${count} ካርቴላዎች`,
    ownDeck: (count) => `በጨዋታ ላይ፦ የራስዎ ${count} ካርቴላዎች`,
    importCards: 'ካርቴላዎችን አስገባ',
    typeCard: 'ካርቴላ ጻፍ',
    generateCards: 'ካርቴላዎችን ፍጠር',
    removeAll: 'ከባዶ ጀምር',
    replacesDraft: 'ካላቆዩአቸው በቅድመ እይታው ያሉት ያልተቀመጡ ካርቴላዎች ይጠፋሉ።',
    backToBuiltIn: 'አብረው ወደመጡት ካርቴላዎች ተመለስ',
    addToDeck: (count) => `ያሉት ${count} ካርቴላዎች ይቆዩና እነዚህ ይጨመሩ`,

    importHint: 'Excel (.xlsx)፣ CSV፣ ጽሑፍ ወይም JSON። ካርቴላዎቹን ከመቀመጣቸው በፊት ያዩአቸዋል።',
    chooseFile: 'ፋይል ምረጥ',
    paste: 'ወይም ካርቴላዎቹን ይለጥፉ ወይም ይጻፉ',
    pasteHint: 'በአንድ መስመር አንድ ካርቴላ፦ ቁጥሩ፣ ከዚያ ሳጥኖቹ በረድፍ ወይም በአምድ።',
    readTyped: 'እነዚህን ካርቴላዎች አንብብ',

    generateHint: 'የማይመሳሰሉ አዲስ ካርቴላዎችን ይፈጥራል። ያስቀምጧቸው፣ ከዚያ ያትሟቸው።',
    count: 'የካርቴላዎች ብዛት',
    countRange: (max) => `ከ1 እስከ ${max} የሆነ ሙሉ ቁጥር ይጻፉ።`,
    noRoom: 'ካርቴላዎቹ ሞልተዋል፣ ወይም የመጨረሻው ካርቴላ ከፍተኛውን ቁጥር ይዟል።',
    generate: 'ፍጠር',

    preview: (count) => `የ${count} ካርቴላዎች ቅድመ እይታ፤ ገና አልተቀመጠም`,
    changes: (added, changed, removed) =>
      `${added} አዲስ፣ ${changed} የተቀየሩ፣ ${removed} የተወገዱ። የተጀመሩ ጨዋታዎች ካርቴላዎቻቸውን ይዘው ይቀጥላሉ።`,
    mendFirst: (count) => `ከማስቀመጥዎ በፊት ${count} ካርቴላዎችን ያርሙ ወይም ያስወግዱ።`,
    noCards: 'ቢያንስ አንድ ካርቴላ ያስፈልጋል።',
    skipped: (count) => `እንደ ካርቴላ ያልተነበቡ (${count})፦`,
    place: ({ line, sheet }) => (sheet ? `ሉህ ${sheet}፣ ረድፍ ${line}` : `መስመር ${line}`),
    acceptTwins: (count) => `ከሌላ ጋር አንድ ዓይነት የሆኑ ${count} ካርቴላዎችን ተቀበል። ሁለቱም ከተሸጡ አብረው ያሸንፋሉ።`,
    overwrite: 'እርስዎ ከጀመሩ በኋላ ሌላ ሰው ካርቴላዎቹን ቀይሯል። የእነሱን በእነዚህ ተካ።',
    save: 'ካርቴላዎቹን አስቀምጥ',
    saved: 'ካርቴላዎቹ ተቀምጠዋል፤ ከሚቀጥለው ጨዋታ ጀምሮ ያገለግላሉ።',
    notSaved: 'ካርቴላዎቹ አልተቀመጡም',
    discard: {
      title: 'ለውጦቹን ተው',
      question: 'በጨዋታ ላይ ያሉት ካርቴላዎች እንዳሉ ይቆያሉ።',
      confirm: 'ተው',
      keep: 'ማረሙን ቀጥል',
      done: 'ለውጦቹ ተትተዋል።',
    },

    find: 'የካርቴላ ቁጥር ፈልግ',
    notFound: 'እንዲህ ያለ ካርቴላ የለም።',
    pages: 'የካርቴላ ገጾች',
    page: (page) => `ገጽ ${page}`,
    previous: 'ያለፈው ገጽ',
    next: 'ቀጣዩ ገጽ',
    edit: 'ቀይር',
    mend: 'አርም',

    editCard: 'ካርቴላ አርም',
    cardNumber: 'የካርቴላ ቁጥር',
    cell: (letter, row) => `${letter}፣ ረድፍ ${row}`,
    asWritten: (cells) => `ሳጥኖቹን ከታተመው ካርቴላ ጋር ያመሳክሩ። ፋይሉ የያዘው፦ ${cells}`,
    keepCard: 'ጨርስ',
    keepAndNext: 'ቀጣይ ካርቴላ',
    removeCard: 'ይህን ካርቴላ አስወግድ',

    fileName: 'ካርቴላዎች',
    exportAs: (format) => `እንደ ${format} አውርድ`,
    perSheet: (count, sheets) => `በአንድ ወረቀት ${count} (${sheets} ወረቀቶች)`,
  },
);
