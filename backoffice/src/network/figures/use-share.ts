import { useText } from '../../i18n/use-text';
import { percentOf, shareOf } from '../../ui/birr';
import type { Column } from '../../ui/columns';
import { useSummary } from '../data/use-gathered';
import { IS_SUPER } from '../desk';
import { TEXT } from './text';

interface Share {
  readonly label: string;
  readonly of: (profit: number) => number;
}

/** The super-admin's share of the commission. A reseller has none. */
export function useShare(): Share | undefined {
  const [text, rate] = [useText(TEXT), useSummary()?.shareRate];
  if (!IS_SUPER || rate === undefined) return undefined;
  return { label: text.share(percentOf(rate)), of: (profit) => shareOf(profit, rate) };
}

export function useShareColumn<Row>(profitOf: (row: Row) => number): Column<Row>[] {
  const share = useShare();
  return share
    ? [{ label: share.label, type: 'money', value: (row) => share.of(profitOf(row)) }]
    : [];
}
