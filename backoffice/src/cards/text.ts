import { translated } from '../i18n/use-text';

export const TEXT = translated(
  { title: 'Board', free: 'FREE', cardNumber: (card: number | string) => `Card No. ${card}` },
  { title: 'ካርቴላዎች', free: 'ነፃ', cardNumber: (card) => `ካርቴላ ቁ. ${card}` },
);
