import type { AnswerOf } from '@bingo-hall/shared/contract';
import { fromBirr, sum } from '@bingo-hall/shared/money';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { gamesLink } from '../games/links';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { Located } from '../providers/records';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import { AskForCreditButton } from '../requests/AskButtons';
import { Fetched } from '../ui/Fetched';
import { Figures } from '../ui/Figures';
import { moneyText } from '../ui/format';
import { Page } from '../ui/Page';
import { Report } from '../ui/Report';
import { thisEthiopianMonth, useRange, type Range } from '../ui/use-range';
import { TEXT } from './text';

type WalletStatement = AnswerOf<'walletStatement'>;
type Line = Located<WalletStatement['lines'][number]>;

const linkOf = ({ line, date }: Line): string =>
  line === 'commission' ? gamesLink({ startDate: date, endDate: date }) : '';

/** The statement comes from the ledger and the profit table from the games, so each checks the other. */
function Summary({ range, statement }: { range: Range; statement: WalletStatement }): ReactElement {
  const text = useText(TEXT);
  const totals = useApiQuery('dailyTotals', { query: { ...range, only: 'total' } });
  const isAnyPriceKnown = statement.lines.some(({ pricePaid }) => pricePaid !== undefined);
  return (
    <>
      <Figures
        figures={[
          { label: text.lines.opening, value: moneyText(statement.opening) },
          { label: text.topUps, value: moneyText(statement.topUps) },
          { label: text.pricePaid, value: isAnyPriceKnown ? moneyText(statement.pricePaid) : '–' },
          {
            label: text.lines.commission,
            value: moneyText(statement.commission),
            link: gamesLink(range),
          },
          { label: text.refunds, value: moneyText(statement.refunds) },
          { label: text.lines.closing, value: moneyText(statement.closing) },
        ]}
      />
      <Fetched query={totals}>
        {({ total: { commission, voidCommission } }) =>
          sum([fromBirr(commission), fromBirr(voidCommission)]) ===
          fromBirr(statement.commission) ? (
            <Alert severity="success" role="status">
              {text.agrees} {voidCommission > 0 && text.butForVoids(moneyText(voidCommission))}
            </Alert>
          ) : (
            <Alert severity="warning">{text.differs(moneyText(commission))}</Alert>
          )
        }
      </Fetched>
    </>
  );
}

export default function Statement(): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const [range, setRange] = useRange(thisEthiopianMonth());
  const statement = useApiQuery('walletStatement', { query: range });

  return (
    <Page title={text.title} actions={<AskForCreditButton />}>
      <RangePicker value={range} onChange={setRange} />
      <Fetched query={statement}>{(data) => <Summary range={range} statement={data} />}</Fetched>
      <Report<Line>
        resource={RESOURCES.wallet}
        label={text.title}
        filter={range}
        columns={[
          { label: common.date, type: 'day', value: ({ date }) => date },
          { label: text.line, type: 'text', value: ({ line }) => text.lines[line] },
          { label: text.from, type: 'text', value: ({ counterparty }) => counterparty },
          { label: common.games, type: 'number', value: ({ games }) => games, link: linkOf },
          { label: text.amount, type: 'money', value: ({ amount }) => amount, link: linkOf },
          { label: text.pricePaid, type: 'money', value: ({ pricePaid }) => pricePaid },
          { label: text.balance, type: 'money', value: ({ balance }) => balance },
        ]}
      />
    </Page>
  );
}
