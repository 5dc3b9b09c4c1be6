import { Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { Show } from 'react-admin';
import { session } from '../api';
import { InstantText } from '../calendar';
import { useCatalogue, useTranslate } from '../i18n';
import { countText, moneyText } from '../numbers';
import { Facts, Page, PrintButton, Section, Signatures, TextLink } from '../ui';
import { CASH_LINES, DETAIL_LINES, shiftGamesLink, type Shift, type ShiftAmount } from './shift';

function Amounts(props: { shift: Shift; title: string; lines: ShiftAmount[] }): ReactElement {
  const { shift, title, lines } = props;
  const t = useTranslate();
  const difference = {
    '& > *': { fontWeight: 700, color: shift.difference < 0 ? 'error.main' : undefined },
  };
  return (
    <Section title={title}>
      <Table size="small" aria-label={title}>
        <TableBody>
          {lines.map((name) => (
            <TableRow key={name} sx={name === 'difference' ? { '&&': difference } : undefined}>
              <TableCell component="th" scope="row">
                {t(`shifts.amounts.${name}`)}
              </TableCell>
              <TableCell align="right">{moneyText(shift[name])}</TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}

function ShiftSheet({ shift }: { readonly shift: Shift }): ReactElement {
  const t = useTranslate();
  const { since, voidedGames } = shift;
  return (
    <Page title={t('shifts.sheet', { number: shift.number })} actions={<PrintButton />} isNarrow>
      <Section title={session().username}>
        <Facts
          facts={{
            'shifts.cashier': shift.cashier,
            'shifts.since': since ? <InstantText instant={since} /> : t('shifts.firstGame'),
            'shifts.closedAt': <InstantText instant={shift.closedAt} />,
            'common.games': (
              <TextLink to={shiftGamesLink(shift)}>{countText(shift.games)}</TextLink>
            ),
            'shifts.voided': voidedGames > 0 && t('shifts.voidedNote', { games: voidedGames }),
          }}
        />
      </Section>
      <Amounts shift={shift} title={t('shifts.cash')} lines={CASH_LINES} />
      <Amounts shift={shift} title={t('shifts.within')} lines={DETAIL_LINES} />
      <Signatures names={useCatalogue().shifts.signatures} />
    </Page>
  );
}

export default function ShiftShow(): ReactElement {
  return <Show<Shift> render={({ record }) => record && <ShiftSheet shift={record} />} />;
}
