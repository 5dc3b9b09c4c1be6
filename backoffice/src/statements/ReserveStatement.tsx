import { Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate, type Key } from '../i18n';
import { addBirr, moneyText } from '../numbers';
import { reserveLines } from '../providers';
import { Section, Tiles } from '../ui';
import type { Statement } from './statement-columns';

/** An offline game counts for the day of its play, and is charged on the day that it arrives. */
export function commissionOfGames(statement: Statement): number {
  const parts = reserveLines(statement).map(({ commission = 0 }) => commission);
  return addBirr([statement.commission, ...parts]);
}

type Term = readonly [label: Key, amount: number];

const LAST_IS_SUM = {
  '& tr:last-of-type > *': { fontWeight: 700, border: 0 },
};

function Sum({ title, terms }: { readonly title: string; readonly terms: Term[] }): ReactElement {
  const t = useTranslate();
  return (
    <Section title={title}>
      <Table size="small" aria-label={title} sx={LAST_IS_SUM}>
        <TableBody>
          {terms.map(([label, amount]) => (
            <TableRow key={label}>
              <TableCell component="th" scope="row">
                {t(label)}
              </TableCell>
              <TableCell align="right">{moneyText(amount)}</TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}

/** How the reserve moved, and how the two accounts' commission adds up to that of the games. */
export function ReserveStatement(props: { readonly statement: Statement }): ReactElement | null {
  const { statement } = props;
  const t = useTranslate();
  const lines = reserveLines(statement);
  if (lines.length === 0) return null;
  const termsOf = (part: 'reserve' | 'commission'): Term[] =>
    lines.flatMap(({ line, [part]: amount }): Term[] =>
      amount === undefined ? [] : [[`wallet.lines.${line}`, amount]],
    );
  return (
    <Tiles tileWidth="20rem" isStretched>
      <Sum title={t('reserves.reserve')} terms={termsOf('reserve')} />
      <Sum
        title={t('wallet.gamesCommission')}
        terms={[
          ['wallet.walletCommission', statement.commission],
          ...termsOf('commission'),
          ['common.total', commissionOfGames(statement)],
        ]}
      />
    </Tiles>
  );
}
