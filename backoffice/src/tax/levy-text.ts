import type { LevyOnWire } from '@bingo-hall/shared/tax';
import { birrText, type Translate } from '../i18n';
import { percentOf } from '../numbers';

/** Such as `15% above 100.00 Birr`. */
export function levyText({ rate, threshold }: LevyOnWire, t: Translate): string {
  return rate > 0 && threshold > 0
    ? t('tax.above', { rate: percentOf(rate), threshold: birrText(threshold, t) })
    : `${percentOf(rate)}%`;
}
