import type { MoneyTotal } from '@bingo-hall/shared/reports';
import type { ReactElement, ReactNode } from 'react';
import { InfiniteList } from 'react-admin';
import { useTranslate } from '../i18n';
import { RangeFilter, thisEthiopianMonth } from '../lists';
import { useCanUse, useTaxTotals } from '../providers';
import { Note, Page, PageTabs } from '../ui';
import { DayTable } from './DayTable';

const TABLES: Record<'profit' | 'till', MoneyTotal[]> = {
  profit: [
    'regularProfit',
    'multiplierProfit',
    'houseSponsor',
    'totalBonus',
    'netProfit',
    'houseProfit',
    'jackpotSetAside',
    'hallShare',
    'tillCash',
    'taxOwed',
  ],
  till: [
    'stakes',
    'commission',
    'jackpotSetAside',
    'jackpotPaid',
    'prizesPaid',
    'tillCash',
    'openPrizes',
    'unclaimedPrizes',
    'taxWithheld',
  ],
};

export default function DailyList(): ReactElement {
  const t = useTranslate();
  // A backend that cannot close a shift knows nothing of the till.
  const hasTill = useCanUse()('closeShift');
  const withholds = useTaxTotals().includes('taxWithheld');
  const tab = (name: keyof typeof TABLES): [string, ReactNode] => [
    `tables.${name}.title`,
    <>
      <DayTable name={name} totals={TABLES[name]} />
      <Note>
        {t(`reports.${name}Note`)} {withholds && t('reports.taxNote')}
      </Note>
    </>,
  ];
  return (
    <Page>
      <InfiniteList filterDefaultValues={thisEthiopianMonth()}>
        <RangeFilter />
        <PageTabs tabs={{ profit: tab('profit'), ...(hasTill && { till: tab('till') }) }} />
      </InfiniteList>
    </Page>
  );
}
