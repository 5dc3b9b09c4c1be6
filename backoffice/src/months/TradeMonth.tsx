import type { ReactElement } from 'react';
import { useSession } from '../api';
import { UnknownPrice } from '../earnings/UnknownPrice';
import { deploymentName, useTranslate } from '../i18n';
import { useEachDeployment } from '../providers';
import { useMonth } from './MonthPicker';
import { StatementPage, type ShownStatement } from './StatementPage';
import { tradeStatement } from './trade-statement';

export default function TradeMonth(): ReactElement {
  const t = useTranslate();
  const { username } = useSession();
  const [month] = useMonth();
  const { startDate, endDate } = month;
  const query = useEachDeployment('tradeStatement', { query: { startDate, endDate } });

  function shown({ answers, missing }: NonNullable<typeof query.data>): ShownStatement {
    const wallets = answers.map((each) => ({ ...each, name: deploymentName(each.deployment, t) }));
    const statement = tradeStatement(wallets, month);
    const notices = statement.hasUnknown && <UnknownPrice deals={statement.deals} />;
    return { statement, name: username, missing, notices };
  }
  return <StatementPage query={{ ...query, data: query.data && shown(query.data) }} />;
}
