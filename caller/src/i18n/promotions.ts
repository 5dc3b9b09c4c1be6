// Addressed to the players, so they are in Amharic whichever language the operator has chosen.

export const ANNOUNCEMENT = {
  headline: '4ኛ ዓመታችንን እናከብራለን!',
  offers: [
    'ለ5 ቀናት ነፃ የቢንጎ ጨዋታዎች',
    'ለተጫዋቾች በየቀኑ የ5000 ብር ሽልማት',
    'ወኪሎች በእያንዳንዱ ነፃ ጨዋታ ሽልማት የማሸነፍ ዕድል አላቸው',
    'ለወኪሎች ተጨማሪ ቦነስ',
  ],
  join: 'ቻናላችንን ይቀላቀሉ',
};

export const BONUS_GAMES = {
  invitation: 'የቦነስ ጨዋታዎችን እንዲጫወቱ ተጋብዘዋል!',
  play: 'ይጫወቱና እስከ 2000 ብር ይሸለሙ',
};
