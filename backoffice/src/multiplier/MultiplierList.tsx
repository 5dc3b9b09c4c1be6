import type { ReactElement } from 'react';
import { MULTIPLIER_STATS_PATH } from '../api';
import { useTranslate } from '../i18n';
import { useDays, useReportQuery } from '../lists';
import { LinkButton } from '../ui';
import { MultiplierDays, MultiplierFigures, MultiplierPage } from './MultiplierPage';

function ProfitSummary(): ReactElement {
  return (
    <>
      <MultiplierFigures names={['totalProfit']} />
      <MultiplierDays days={useDays()} />
    </>
  );
}

export default function MultiplierList(): ReactElement {
  const t = useTranslate();
  const period = useReportQuery();
  const label = `${t('multiplier.periods.weeks')} · ${t('multiplier.periods.months')}`;
  const actions = (
    <LinkButton
      label={label}
      to={`${MULTIPLIER_STATS_PATH}?${['tab=profit-summary', period].filter(Boolean).join('&')}`}
    />
  );
  return <MultiplierPage actions={actions} summary={<ProfitSummary />} />;
}
