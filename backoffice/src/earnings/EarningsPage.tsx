import type { AnswerOf } from '@bingo-hall/shared/contract';
import { HALL_SUMS } from '@bingo-hall/shared/statements';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import { useTranslate } from '../i18n';
import {
  ColumnTable,
  ComparisonNote,
  FetchedAnswer,
  periodBeforeDays,
  RangeFilter,
  thisEthiopianMonth,
  useDays,
} from '../lists';
import { useApiQuery } from '../providers';
import { Fetched, Figures, Note, Page, Rows, Section, usePageChoice } from '../ui';
import { CostList } from './CostList';
import { DEAL_COLUMNS, priceRateText } from './deals';
import { HoursPicture } from './HoursPicture';
import { linksBehind } from './links';
import { priceButtonColumns } from './PriceButton';
import { SumTable } from './SumTable';
import { UnknownPrice } from './UnknownPrice';

const SIDE_BY_SIDE = {
  gridTemplateColumns: { lg: 'minmax(0, 2fr) minmax(0, 3fr)' },
  alignItems: 'start',
};

function Hours(): ReactElement {
  const t = useTranslate();
  return (
    <Section title={t('earnings.hours')}>
      <Fetched query={useApiQuery('earningHours', { query: useDays() })}>
        {(answer) => <HoursPicture answer={answer} />}
      </Fetched>
    </Section>
  );
}

function Period(answer: AnswerOf<'earnings'>): ReactElement {
  const { earnings, creditUsed, deals } = answer;
  const { earned, creditCost } = earnings;
  const t = useTranslate();
  const days = useDays();
  const daysBefore = periodBeforeDays(days);
  const { data: earlier } = useApiQuery(
    'earnings',
    { query: { ...daysBefore } },
    { enabled: daysBefore !== undefined },
  );
  const hadGames = earlier && (earlier.creditUsed !== 0 || earlier.earnings.hallShare !== 0);
  const before = daysBefore && hadGames ? earlier : undefined;
  const title = t('statement.sums.earnings');
  const withoutPrice = deals.filter(({ takesPrice }) => takesPrice);
  const averagePrice =
    creditCost === null || creditUsed === 0 ? '' : priceRateText(creditCost, creditUsed, t);
  return (
    <>
      {earned === null && <UnknownPrice deals={deals} bound={answer} />}
      <Rows sx={SIDE_BY_SIDE}>
        <Rows>
          <Figures
            figures={[
              {
                label: 'statement.lines.earned',
                value: earned ?? t('statement.unknown'),
                change: { now: earned ?? undefined, before: before?.earnings.earned ?? undefined },
              },
              {
                label: 'earnings.creditUsed',
                value: creditUsed,
                change: { now: creditUsed, before: before?.creditUsed },
              },
            ]}
          />
          {(creditUsed !== 0 || hadGames) && (
            <ComparisonNote days={daysBefore} hadGames={hadGames} />
          )}
          <Section title={title}>
            <SumTable
              label={title}
              layout={HALL_SUMS.earnings}
              figures={earnings}
              links={linksBehind(days)}
            />
            <Note sx={{ mt: 1 }}>
              {t('earnings.note')} {averagePrice}
            </Note>
          </Section>
        </Rows>
        <Hours />
      </Rows>
      {withoutPrice.length > 0 && (
        <Section title={t('earnings.withoutPrice')}>
          <ColumnTable
            label={t('earnings.withoutPrice')}
            columns={[...DEAL_COLUMNS, ...priceButtonColumns(withoutPrice)]}
            rows={withoutPrice}
          />
        </Section>
      )}
    </>
  );
}

export default function EarningsPage(): ReactElement {
  const [view] = usePageChoice('view', ['sum', 'expenses', 'shortages']);
  return (
    <Page>
      {view === 'sum' ? (
        <List filterDefaultValues={thisEthiopianMonth()}>
          <RangeFilter />
          <FetchedAnswer<'earnings'>>{(answer) => <Period {...answer} />}</FetchedAnswer>
        </List>
      ) : (
        <CostList name={view} />
      )}
    </Page>
  );
}
