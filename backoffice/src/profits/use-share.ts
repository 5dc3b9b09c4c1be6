import { IS_SUPER } from '../api';
import { useTranslate } from '../i18n';
import type { Column } from '../lists';
import { percentOf, shareOf } from '../numbers';
import { useSummary } from '../providers';
import type { Figure } from '../ui';

interface Share {
  readonly figures: (profit: number) => Figure[];
  readonly columns: <Item>(profitOf: (item: Item) => number) => Column<Item>[];
}

/** The super-admin's share of the commission. A reseller has none, and gets empty lists. */
export function useShare(): Share {
  const t = useTranslate();
  const rate = useSummary()?.shareRate;
  if (!IS_SUPER || rate === undefined) return { figures: () => [], columns: () => [] };
  const labelArgs = { percent: percentOf(rate) };
  return {
    figures: (profit) => [{ label: t('profits.share', labelArgs), value: shareOf(profit, rate) }],
    columns: (profitOf) => [
      {
        label: 'profits.share',
        labelArgs,
        type: 'money',
        value: (item) => shareOf(profitOf(item), rate),
        isSummed: true,
      },
    ],
  };
}
