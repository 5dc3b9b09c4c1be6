import { TILL_LINE_NAMES, TILL_LINES } from '@bingo-hall/shared/till';
import { Alert, Table, TableBody, TableCell, TableRow, type SxProps } from '@mui/material';
import type { ReactElement } from 'react';
import { Show } from 'react-admin';
import { InstantText } from '../calendar';
import { birrText, useCatalogue, useTranslate } from '../i18n';
import { countText, ifKnown, moneyText } from '../numbers';
import { useApiQuery, useHallName } from '../providers';
import { Facts, Fetched, Page, PrintButton, Section, Signatures, TextLink } from '../ui';
import { LaterChange } from './LaterChange';
import { Movements } from './Movements';
import { OtherOpening } from './OpenShift';
import { amountIn, CASH_LINES, DETAIL_LINES, shiftGamesLink, TILL_ONLY_LINES } from './shift';
import type { Shift, ShiftAmount } from './shift';

/** Shows how the lines above the expected cash add up to it. */
function signOf(name: ShiftAmount): SxProps {
  const sign = (TILL_LINES as Partial<Record<ShiftAmount, number>>)[name];
  return sign ? { '&::before': { content: sign < 0 ? '"− " / ""' : '"+ " / ""' } } : {};
}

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
              <TableCell component="th" scope="row" sx={signOf(name)}>
                {t(`shifts.amounts.${name}`)}
              </TableCell>
              <TableCell align="right">
                {ifKnown(amountIn(shift, name), moneyText) ?? '–'}
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}

/** What only a shift of the till has: who closed it, and its movements. */
function TillDetails({ id }: { readonly id: string }): ReactElement {
  const t = useTranslate();
  return (
    <Fetched query={useApiQuery('shiftSheet', { params: { id } })}>
      {(sheet) => (
        <>
          <OtherOpening shift={sheet} />
          {sheet.closedBy !== sheet.openedBy && (
            <Alert severity="info">
              {t('shifts.otherCloser', { opener: sheet.openedBy, closer: sheet.closedBy ?? '' })}
            </Alert>
          )}
          {sheet.movements.length > 0 && (
            <Section title={t('shifts.movements')}>
              <Movements movements={sheet.movements} />
            </Section>
          )}
        </>
      )}
    </Fetched>
  );
}

function ShiftSheet({ shift }: { readonly shift: Shift }): ReactElement {
  const t = useTranslate();
  const { since, voidedGames, shiftId, unendedPrizes } = shift;
  const cashLines = [...new Set([...TILL_LINE_NAMES, ...CASH_LINES])].filter(
    (name) => ![...TILL_ONLY_LINES, 'taxWithheld'].includes(name) || shift[name] !== 0,
  );
  return (
    <Page title={t('shifts.sheet', { number: shift.number })} actions={<PrintButton />} isNarrow>
      <Section title={useHallName()}>
        <Facts
          facts={{
            'shifts.cashier': shift.cashier,
            'shifts.since': since ? <InstantText instant={since} /> : t('shifts.firstGame'),
            'shifts.closedAt': <InstantText instant={shift.closedAt} />,
            'common.games': (
              <TextLink to={shiftGamesLink(shift)}>{countText(shift.games)}</TextLink>
            ),
            'shifts.voided':
              voidedGames > 0 &&
              t(shiftId ? 'shifts.voidedNoteOfTill' : 'shifts.voidedNote', { games: voidedGames }),
          }}
        />
      </Section>
      <Amounts shift={shift} title={t('shifts.cash')} lines={cashLines} />
      {!shift.isCompared && (
        <Alert severity="info">{t(shiftId ? 'shifts.notCounted' : 'shifts.notCompared')}</Alert>
      )}
      <LaterChange shift={shift} />
      {unendedPrizes > 0 && (
        <Alert severity="warning">
          {t('shifts.unended', { amount: birrText(unendedPrizes, t) })}
        </Alert>
      )}
      {shiftId && <TillDetails id={shiftId} />}
      <Amounts shift={shift} title={t('shifts.within')} lines={DETAIL_LINES} />
      <Signatures names={useCatalogue().shifts.signatures} />
    </Page>
  );
}

export default function ShiftShow(): ReactElement {
  return <Show<Shift> render={({ record }) => record && <ShiftSheet shift={record} />} />;
}
