import type { OWN_PLAY_REFUSALS } from '../refusals/own-play';

// Machine-made and unreviewed.
export const AMHARIC_OWN_PLAY_REFUSALS: typeof OWN_PLAY_REFUSALS = {
  ownNameTooLong: (max) => `ስሙ ከ${max} ፊደል መብለጥ የለበትም።`,
  ownNameIsBuiltIn: (name) => `«${name}» አብሮ የመጣ ስም ነው። ሌላ ይምረጡ።`,
  ownNameTaken: (name) => `«${name}» የሚለው ስም በዚህ ቤት ተይዟል።`,

  patternNotFound: () => 'ዝጉ አልተገኘም',
  ownPatternsFull: (max) => `አንድ ቤት እስከ ${max} የራሱ ዝጎች ይኖሩታል። መጀመሪያ አንዱን ይሰርዙ።`,
  boardCount: (max) => `አንድ ዝግ ከ1 እስከ ${max} ሰሌዳ ይኖረዋል።`,
  boardNeedsNoBall: (board) => `ሰሌዳ ${board} ምንም ቁጥር ሳይጠራ ይዘጋል። ከነፃው ሌላ አንድ ሳጥን ይምረጡ።`,
  boardRepeated: (first, second) => `ሰሌዳ ${first} እና ${second} አንድ ዓይነት ናቸው።`,
  neededOutOfRange: (boards) => `የሚያስፈልጉት ሰሌዳዎች ከ1 እስከ ${boards} መሆን አለባቸው።`,
  tooManyWays: (ways, max) =>
    `እነዚህ ሰሌዳዎች በ${ways} መንገድ ይጣመራሉ፤ ገደቡ ${max} ነው። ሰሌዳ ይቀንሱ ወይም የሚያስፈልገውን ብዛት ይቀይሩ።`,

  voiceNotFound: () => 'ድምጹ አልተገኘም',
  clipNotFound: () => 'ይህ ድምጽ እንዲህ ያለ ቅጂ የለውም።',
  ownVoicesFull: (max) => `አንድ ቤት እስከ ${max} የራሱ ድምጾች ይኖሩታል። መጀመሪያ አንዱን ይሰርዙ።`,
  voiceTooLarge: (megabytes) =>
    `አንድ ድምጽ በድምሩ ከ${megabytes} MB መብለጥ የለበትም። ቅጂዎቹን በMP3 ወይም በM4A ያስቀምጡ።`,
  clipTooLarge: (megabytes) => `ፋይሉ ከ${megabytes} MB ገደብ ይበልጣል።`,
  clipTooLong: (seconds, max) => `ቅጂው ${seconds} ሰከንድ ይረዝማል፤ ገደቡ ${max} ነው።`,
  clipNotSound: () => 'ፋይሉ የድምጽ ቅጂ አይደለም፤ ወይም ባዶ ወይም የተበላሸ ነው።',
  clipNoLength: () => 'ቅጂው ባዶ ነው፤ ወይም ርዝመቱን አይገልጽም። እንደገና በMP3፣ በM4A ወይም በWAV ያስቀምጡት።',
  clipFormat: (format) => `አሳሾች ይህን ዓይነት ቅጂ (${format}) አያጫውቱም። በMP3፣ በM4A ወይም በWAV ያስቀምጡት።`,
  clipNameUnknown: () => 'ስሙ የቁጥርም የማስታወቂያም አይደለም። እንደ B5.mp3 ወይም winner.mp3 ይሰይሙት።',
  clipNameNoBall: (number) => `${number} የሚባል ቁጥር የለም፤ ቁጥሮቹ ከ1 እስከ 75 ናቸው።`,
  clipNameWrongLetter: (ball, letter) => `ፊደሉ ተሳስቷል፦ ቁጥር ${ball} በ${letter} ሥር ነው።`,
  clipGivenTwice: (clip) => `እነዚህ ፋይሎች ሁሉም ለ${clip} ተሰይመዋል። አንዱን ብቻ ያስቀሩ።`,
  clipUnreadable: () => 'ፋይሉ ሊነበብ አልቻለም። ዚፕ የይለፍ ቃል ሊኖረው አይገባም።',
  zipUnreadable: () => 'ዚፑ ተበላሽቷል፤ ወይም ዚፕ አይደለም።',
  zipTooLarge: (megabytes) => `ዚፑ እንዳለ ወይም ሲፈታ ከ${megabytes} MB ገደብ ይበልጣል።`,
  tooManyClipFiles: (max) => `ፋይሎቹ ከ${max} ይበልጣሉ። የአንድ ድምጽ የሆኑትን ብቻ ይምረጡ።`,
};
