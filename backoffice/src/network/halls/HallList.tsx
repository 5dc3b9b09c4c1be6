import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { isBase } from '../../providers/backends';
import { addBirr } from '../../ui/birr';
import { Fetched } from '../../ui/Fetched';
import { Figures, type Figure } from '../../ui/Figures';
import { countText, moneyText } from '../../ui/format';
import type { Gathered } from '../data/gather';
import { useSummaries, type Summary } from '../data/use-gathered';
import { DESK, RESOURCES } from '../desk';
import { useShare } from '../figures/use-share';
import { ServerStatus } from '../oversight/ServerStatus';
import { WORDS } from '../parts/text';
import { useAttentionCount } from '../requests/use-attention-count';
import { useManager } from '../sign-in/manager';
import { AccountList } from './AccountList';
import { TEXT } from './text';

function Totals({ answers, missing }: Gathered<Summary>): ReactElement {
  const [text, words, common, share] = [useText(TEXT), useText(WORDS), useText(COMMON), useShare()];
  const { tokens, blocked } = useManager();
  const summaries = answers.map(({ answer }) => answer);
  const profit = addBirr(summaries.map(({ todayProfit }) => todayProfit));
  const games = summaries.reduce((sum, { gamesToday }) => sum + gamesToday, 0);

  const balances = DEPLOYMENTS.map((deployment): Figure => {
    const wallet = answers.find((each) => each.deployment === deployment)?.answer.account.wallet;
    const silence = tokens[deployment] ? words.noAnswer : words.notSignedIn;
    const absence = blocked[deployment] ? words.blocked : silence;
    return {
      label: text.ownBalance(common.deployment(deployment)),
      value: wallet === undefined ? absence : moneyText(wallet),
      isLoss: wallet === undefined || wallet < 0,
      link:
        isBase(deployment) || DESK.isHostsOnly ? '' : `/${RESOURCES.statement}?tab=${deployment}`,
    };
  });
  const totals: Figure[] = [
    {
      label: text.hallCredit,
      value: moneyText(addBirr(summaries.map(({ hallWallets }) => hallWallets))),
    },
    { label: text.gamesToday, value: countText(games), link: `/${RESOURCES.games}` },
    { label: text.todayProfit, value: moneyText(profit), link: `/${RESOURCES.profits}` },
    ...(share ? [{ label: share.label, value: moneyText(share.of(profit)) }] : []),
  ].map((total) =>
    missing.length > 0 ? { ...total, label: `${total.label} (${words.partial})` } : total,
  );
  return <Figures figures={[...balances, ...totals]} />;
}

/** A phone keeps the menu closed, and with it the count. */
function AttentionLink(): ReactElement | null {
  const [text, count] = [useText(TEXT), useAttentionCount()];
  if (!count) return null;
  return (
    <Button
      component={Link}
      to={`/${RESOURCES.attention}`}
      variant="contained"
      color="warning"
      sx={{ display: { sm: 'none' } }}
    >
      {text.needAttention(count)}
    </Button>
  );
}

export default function HallList(): ReactElement {
  return (
    <AccountList role="operator">
      {DESK.name === 'admin' && <ServerStatus />}
      <AttentionLink />
      <Fetched query={useSummaries()}>{(summaries) => <Totals {...summaries} />}</Fetched>
    </AccountList>
  );
}
