import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { PORTAL, useSession, type Gathered } from '../api';
import { useAttentionCount } from '../attention/use-attention-count';
import { deploymentName, useTranslate } from '../i18n';
import { addBirr, countText } from '../numbers';
import { useShare } from '../profits/use-share';
import { useSummaries, type Summary } from '../providers';
import { Fetched, Figures, pageLink, type Figure } from '../ui';
import AccountList from './AccountList';
import { ServerStatus } from './ServerStatus';

function Totals({ answers, missing }: Gathered<Summary>): ReactElement {
  const t = useTranslate();
  const { signedInTo, blockedOn } = useSession();
  const sumOf = (name: 'hallWallets' | 'gamesToday' | 'todayProfit'): number =>
    addBirr(answers.map(({ answer }) => answer[name]));

  const balances = DEPLOYMENTS.map((deployment): Figure => {
    const wallet = answers.find((each) => each.deployment === deployment)?.answer.account.wallet;
    const silence = signedInTo.includes(deployment) ? 'noAnswer' : 'notSignedIn';
    return {
      label: t('accounts.ownBalance', { deployment: deploymentName(deployment, t) }),
      value: wallet ?? t(`network.${blockedOn.includes(deployment) ? 'blocked' : silence}`),
      isLoss: wallet === undefined || wallet < 0,
      link: pageLink('statement', { tab: deployment }),
    };
  });
  const totals = [
    { label: t('accounts.hallCredit'), value: sumOf('hallWallets') },
    {
      label: t('accounts.gamesToday'),
      value: countText(sumOf('gamesToday')),
      link: pageLink('games'),
    },
    { label: t('accounts.todayProfit'), value: sumOf('todayProfit'), link: pageLink('profits') },
    ...useShare().figures(sumOf('todayProfit')),
  ];
  const partial = missing.length > 0 ? ` (${t('network.partial')})` : '';
  return (
    <Figures
      figures={[...balances, ...totals.map((each) => ({ ...each, label: each.label + partial }))]}
    />
  );
}

export default function HallList(): ReactElement {
  const t = useTranslate();
  const count = useAttentionCount() ?? 0;
  return (
    <AccountList role="operator">
      {PORTAL.name === 'admin' && <ServerStatus />}
      {/* A phone keeps the menu closed, and with it the count. */}
      {count > 0 && (
        <Button
          component={RouterLink}
          to={pageLink('attention')}
          variant="contained"
          color="warning"
          sx={{ display: { sm: 'none' } }}
        >
          {t('accounts.needAttention', { count })}
        </Button>
      )}
      <Fetched query={useSummaries()}>{(summaries) => <Totals {...summaries} />}</Fetched>
    </AccountList>
  );
}
