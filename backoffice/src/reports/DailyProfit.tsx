import type { MoneyTotal } from '@bingo-hall/shared/reports';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { useText } from '../i18n/use-text';
import { useIsBase } from '../providers/use-backends';
import { Page, PageTabs } from '../ui/Page';
import { thisEthiopianMonth, useRange } from '../ui/use-range';
import { DayReport } from './DayReport';
import { TEXT } from './text';

const PROFIT: MoneyTotal[] = [
  'regularProfit',
  'multiplierProfit',
  'houseSponsor',
  'totalBonus',
  'netProfit',
  'houseProfit',
  'jackpotSetAside',
  'hallShare',
  'tillCash',
];
const TILL: MoneyTotal[] = [
  'stakes',
  'commission',
  'jackpotSetAside',
  'jackpotPaid',
  'prizesPaid',
  'tillCash',
  'openPrizes',
  'unclaimedPrizes',
];

export default function DailyProfit(): ReactElement {
  const [text, isBase] = [useText(TEXT), useIsBase()];
  const [range, setRange] = useRange(thisEthiopianMonth());
  const tab = (label: string, totals: MoneyTotal[], note: string) => ({
    label,
    content: (
      <>
        <DayReport label={label} range={range} totals={totals} />
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {note}
        </Typography>
      </>
    ),
  });

  return (
    <Page title={text.dailyProfit}>
      <RangePicker value={range} onChange={setRange} />
      <PageTabs
        tabs={{
          profit: tab(text.profitTable, PROFIT, text.profitNote),
          ...(!isBase && { till: tab(text.tillTable, TILL, text.tillNote) }),
        }}
      />
    </Page>
  );
}
