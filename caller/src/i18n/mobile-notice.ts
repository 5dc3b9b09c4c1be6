// Addressed to the players, so it is in Amharic whichever language the operator has chosen.
export const MOBILE_NOTICE = {
  headline: 'የሞባይል ስሪት በቅርቡ ይመጣል',
  text: 'በስቲከርና በሞባይል ስልክ ብቻ ማጫወት ይችላሉ።',
};
