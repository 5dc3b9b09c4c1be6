import { translated } from '../i18n/use-text';

export const TEXT = translated(
  {
    csv: 'Export CSV',
    xlsx: 'Export Excel',
    progress: (done: string, total: string) => `Exporting ${done} of ${total}`,
    failed: 'The export failed, and no file was made',
    correctDates: 'Correct the dates to export.',
    leavingStops: 'Leaving stops the export, and no file is made.',
    incomplete: 'The file lacks some rows',
    partial: (deployment: string) => `(partial, without ${deployment})`,
    gregorian: 'Gregorian',
    ethiopian: 'Ethiopian',
    time: 'time in Addis Ababa',
    era: 'E.C.',
  },
  {
    csv: 'በCSV አውጣ',
    xlsx: 'በExcel አውጣ',
    progress: (done, total) => `ከ${total} ${done} ወጥቷል`,
    failed: 'ማውጣቱ አልተሳካም፤ ፋይል አልተፈጠረም',
    correctDates: 'ለማውጣት ቀኖቹን ያስተካክሉ።',
    leavingStops: 'ከወጡ ማውጣቱ ይቆማል፤ ፋይል አይፈጠርም።',
    incomplete: 'ፋይሉ የጎደሉ ረድፎች አሉት',
    partial: (deployment) => `(ከፊል፣ ያለ ${deployment})`,
    gregorian: 'እ.ኤ.አ.',
    ethiopian: 'የኢትዮጵያ',
    time: 'የአዲስ አበባ ሰዓት',
    era: 'ዓ.ም.',
  },
);
