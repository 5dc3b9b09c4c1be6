import type { AnswerOf } from '@bingo-hall/shared/contract';
import { Alert } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { gamesLink } from '../games/links';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { Located } from '../providers/records';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import { AskForCreditButton } from '../requests/AskButtons';
import { addBirr } from '../ui/birr';
import type { Column } from '../ui/columns';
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

/** An export sets each kind of movement in a column of its own, with the sign that the summary gives it. */
function movementColumn(label: string, lines: readonly Line['line'][], sign = 1): Column<Line> {
  return {
    label,
    type: 'money',
    value: ({ line, amount = 0 }) => (lines.includes(line) ? sign * amount : null),
    isSummed: true,
    only: 'export',
  };
}

function Summary({ range, statement }: { range: Range; statement: WalletStatement }): ReactElement {
  const text = useText(TEXT);
  const isAnyPriceKnown = statement.lines.some(({ pricePaid }) => pricePaid !== undefined);
  return (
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
  );
}

interface AgreementProps {
  readonly range: Range;
  readonly statement: UseQueryResult<WalletStatement>;
}

/** The statement comes from the ledger and the profit table from the games, so each checks the other. */
function Agreement({ range, statement }: AgreementProps): ReactElement | null {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const totals = useApiQuery('dailyTotals', { query: { ...range, only: 'total' } });
  if (!statement.isSuccess) return null;
  // A figure that has just come would be compared with one from before the last game.
  if (statement.isFetching || totals.isFetching)
    return (
      <Alert severity="info" role="status">
        {common.loading}
      </Alert>
    );
  return (
    <Fetched query={totals}>
      {({ total: { commission, voidCommission } }) =>
        addBirr([commission, voidCommission]) === statement.data.commission ? (
          <Alert severity="success" role="status">
            {text.agrees} {voidCommission > 0 && text.butForVoids(moneyText(voidCommission))}
          </Alert>
        ) : (
          <Alert severity="warning">{text.differs(moneyText(commission))}</Alert>
        )
      }
    </Fetched>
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
      <Agreement range={range} statement={statement} />
      <Report<Line>
        resource={RESOURCES.wallet}
        label={text.entries}
        fileName={text.title}
        filter={range}
        columns={[
          { label: common.date, type: 'day', value: ({ date }) => date },
          { label: text.line, type: 'text', value: ({ line }) => text.lines[line] },
          { label: text.from, type: 'text', value: ({ counterparty }) => counterparty },
          {
            label: common.games,
            type: 'number',
            value: ({ games }) => games,
            isSummed: true,
            link: linkOf,
          },
          {
            label: text.amount,
            type: 'money',
            value: ({ amount }) => amount,
            isSummed: true,
            link: linkOf,
          },
          {
            label: text.pricePaid,
            type: 'money',
            value: ({ pricePaid }) => pricePaid,
            isSummed: true,
          },
          { label: text.balance, type: 'money', value: ({ balance }) => balance },
          movementColumn(text.topUps, ['top-up', 'reversal']),
          movementColumn(text.lines.commission, ['commission'], -1),
          movementColumn(text.refunds, ['refund']),
        ]}
      />
    </Page>
  );
}
