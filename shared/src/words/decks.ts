import type { DECK_REFUSALS } from '../refusals/decks';

// Machine-made and unreviewed.
export const AMHARIC_DECK_REFUSALS: typeof DECK_REFUSALS = {
  wrongNumber: (card, text, letter, row, min, max) =>
    `ካርቴላ ${card} በ${letter} ሥር፣ ረድፍ ${row} ላይ ${text} አለው። ${letter} ከ${min} እስከ ${max} ይይዛል።`,
  emptyCell: (card, letter, row) => `ካርቴላ ${card} በ${letter} ሥር፣ ረድፍ ${row} ላይ ቁጥር የለውም።`,
  ballTwice: (card, ball, letter) => `ካርቴላ ${card} በ${letter} ሥር ${ball} ሁለት ጊዜ አለው።`,
  centreNotFree: (card, text) => `ካርቴላ ${card} መሃሉ ላይ ${text} አለው፤ መሃሉ ነፃ መሆን አለበት።`,
  cellCount: (card, cells) => `ካርቴላ ${card} ያሉት ሳጥኖች ${cells} ናቸው። ነፃውን ጨምሮ 25 ያስፈልጉታል።`,
  unevenLines: (card) => `ካርቴላ ${card} አምስት ሳጥን ባላቸው አምስት መስመሮች አልተጻፈም።`,
  givenTwice: (card, name) => `ካርቴላ ${card} ግልጽ አይደለም፦ “${name}” ቁጥሩን ወይም ሳጥኖቹን በድጋሚ ይሰጣል።`,
  badCardNumber: (card, max) => `ካርቴላ ${card} ከ1 እስከ ${max} የሆነ ሙሉ የካርቴላ ቁጥር ያስፈልገዋል።`,
  cardNumberTwice: (card) => `ካርቴላ ${card} ከሌላ ካርቴላ ጋር አንድ ዓይነት የካርቴላ ቁጥር አለው።`,
  twinFace: (card, twin) => `ካርቴላ ${card} ከካርቴላ ${twin} ጋር አንድ ዓይነት ነው።`,

  deckFileTooLarge: (megabytes) => `የካርቴላ ፋይል ከ${megabytes} MB መብለጥ አይችልም።`,
  unpacksTooLarge: (megabytes) => `የExcel ፋይሉ ሲፈታ ከ${megabytes} MB ይበልጣል። ካርቴላዎቹን ወደ አዲስ ፋይል ይቅዱ።`,
  farCell: (rows) =>
    `የExcel ፋይሉ ከረድፍ ${rows} በታች ወይም ከአምድ ZZ በስተቀኝ መረጃ አለው። ካርቴላዎቹን ወደ አዲስ ፋይል ይቅዱ።`,
  tooManyCards: (max) => `ካርቴላዎች ከ${max} መብለጥ አይችሉም።`,
  lineTooLong: (line, max) => `መስመር ${line} ከ${max} ፊደላት ይረዝማል። እያንዳንዱን ካርቴላ በራሱ መስመር ይጻፉ።`,
  tooManyLines: (max) => `የካርቴላ ፋይል ከ${max} መስመሮች መብለጥ አይችልም።`,
  jsonTooDeep: (levels) => `JSON ፋይሉ ከ${levels} ደረጃዎች በላይ የተደራረበ ነው።`,
  brokenJson: (line, column) =>
    `JSON ፋይሉ መስመር ${line}፣ አምድ ${column} ላይ ተበላሽቷል። የጎደለ ኮማ፣ ጥቅስ ወይም ቅንፍ ይፈልጉ።`,
  strayQuote: (line) => `መስመር ${line} ላይ ያለ የጥቅስ ምልክት ያለቦታው ነው ወይም አልተዘጋም።`,
  headingTwice: (name, line) => `መስመር ${line} ላይ ያለው ርዕስ ${name} ሁለት ጊዜ አለው።`,
  notText: () =>
    'ፋይሉ ጽሑፍም ሆነ .xlsx አይደለም። በExcel ያለ ይለፍ ቃል እንደ “Excel Workbook (.xlsx)” ወይም እንደ “CSV UTF-8” ያስቀምጡት።',
  brokenWorkbook: () => 'ፋይሉ ተበላሽቷል ወይም .xlsx አይደለም። እንደ “Excel Workbook (.xlsx)” እንደገና ያስቀምጡት።',
  noCardsFound: () => 'ምንም ካርቴላ አልተገኘም። እያንዳንዱን በአንድ መስመር ይጻፉ፦ ቁጥሩን፣ ከዚያ 25ቱን ሳጥኖች።',
  noWholeCard: () => 'ሙሉ ካርቴላ የያዘ መስመር የለም። እያንዳንዱን በአንድ መስመር ይጻፉ፦ ቁጥሩን፣ ከዚያ 25ቱን ሳጥኖች።',
  twoNumberings: (name) =>
    `የካርቴላዎቹን ቁጥር የያዘው “${name}” ይሁን ሌላ አምድ ግልጽ አይደለም። ትክክለኛውን “ካርቴላ” ብለው ይሰይሙት።`,
  keyTwice: (name, line) => `“${name}” የተባለው ቁልፍ መስመር ${line} ላይ በድጋሚ ተሰጥቷል።`,
  noCardNumbers: () => 'የካርቴላዎቹ ቁጥር ግልጽ አይደለም። ቁጥሮቹን “ካርቴላ” በተባለ አምድ ውስጥ ይጻፉ።',

  deckChanged: () => 'በዚህ መካከል ሌላ ሰው ካርቴላዎቹን ቀይሯል። ምንም አልተቀመጠም።',
  deckNotFound: () => 'ይህ አዳራሽ እንዲህ ያሉ ካርቴላዎች የሉትም።',
};
