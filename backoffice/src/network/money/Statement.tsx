import type { AnswerOf } from '@bingo-hall/shared/contract';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement } from 'react';
import { RangePicker } from '../../calendar/RangePicker';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { useApiQuery } from '../../providers/use-api';
import { Fetched } from '../../ui/Fetched';
import { Figures } from '../../ui/Figures';
import { moneyText } from '../../ui/format';
import { Page, PageTabs } from '../../ui/Page';
import { thisEthiopianMonth, useRange } from '../../ui/use-range';
import { TEXT as WALLET } from '../../wallets/text';
import { RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { IN_ORDER, MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

type WalletStatement = AnswerOf<'walletStatement'>;

function Totals({ statement }: { readonly statement: WalletStatement }): ReactElement {
  const [text, wallet, words] = [useText(TEXT), useText(WALLET), useText(WORDS)];
  const movements = [
    [wallet.topUps, statement.topUps],
    [words.pricePaid, statement.pricePaid],
    [text.given, statement.topUpsGiven],
    [text.priceReceived, statement.priceReceived],
    [wallet.lines.commission, statement.commission],
    [wallet.refunds, statement.refunds],
  ] as const;
  const figures = [
    [wallet.lines.opening, statement.opening] as const,
    ...movements.filter(([, amount]) => amount !== 0),
    [wallet.lines.closing, statement.closing] as const,
  ];
  return (
    <Figures figures={figures.map(([label, amount]) => ({ label, value: moneyText(amount) }))} />
  );
}

interface AccountStatementProps {
  readonly deployment: Deployment;
  /** Without it, the manager's own. */
  readonly adminId?: string;
}

export function AccountStatement({ deployment, adminId }: AccountStatementProps): ReactElement {
  const [text, wallet, words, common] = [
    useText(TEXT),
    useText(WALLET),
    useText(WORDS),
    useText(COMMON),
  ];
  const [[range, setRange], column] = [useRange(thisEthiopianMonth()), useCommonColumns()];
  const statement = useApiQuery('walletStatement', { deployment, query: { ...range, adminId } });
  return (
    <>
      <RangePicker value={range} onChange={setRange} />
      <Fetched query={statement}>{(data) => <Totals statement={data} />}</Fetched>
      <MergedReport<Located<WalletStatement['lines'][number]>>
        resource={RESOURCES.statement}
        label={wallet.title}
        filter={{ ...range, deployment, adminId }}
        sort={IN_ORDER}
        perPage={50}
        columns={[
          { label: common.date, type: 'day', value: ({ date }) => date },
          { label: wallet.line, type: 'text', value: ({ line }) => wallet.lines[line] },
          column.prose(text.counterparty, ({ counterparty }) => counterparty ?? null),
          { label: words.amount, type: 'money', value: ({ amount }) => amount },
          { label: words.pricePaid, type: 'money', value: ({ pricePaid }) => pricePaid },
          { label: wallet.balance, type: 'money', value: ({ balance }) => balance },
        ]}
      />
    </>
  );
}

/** Credit never crosses deployments, so each wallet has a statement of its own. */
export default function Statement(): ReactElement {
  const [words, common] = [useText(WORDS), useText(COMMON)];
  const tabOf = (deployment: Deployment): [string, { label: string; content: ReactElement }] => [
    deployment,
    { label: common.deployment(deployment), content: <AccountStatement deployment={deployment} /> },
  ];
  return (
    <Page title={words.menu.statement}>
      <PageTabs tabs={Object.fromEntries(DEPLOYMENTS.map(tabOf))} />
    </Page>
  );
}
