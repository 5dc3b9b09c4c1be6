import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { useApiQuery, useHallName } from '../providers';
import { useMonth } from './MonthPicker';
import { shownForHalls } from './shown-for-halls';
import { StatementPage } from './StatementPage';

export default function HallMonth(): ReactElement {
  const t = useTranslate();
  const name = useHallName();
  const [month] = useMonth();
  const { startDate, endDate } = month;
  const query = useApiQuery('hallStatement', { query: { startDate, endDate } });
  const { data: answer } = query;
  const data = answer && { name, missing: [], ...shownForHalls([{ name, answer }], month, t) };
  return <StatementPage query={{ ...query, data }} />;
}
