import { Box, Link, Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { InstantText } from '../calendar/DayText';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { session } from '../providers/session';
import { RESOURCES } from '../providers/sources';
import { Fetched } from '../ui/Fetched';
import { countText, moneyText } from '../ui/format';
import { Page } from '../ui/Page';
import { Facts, PrintButton, Section } from '../ui/Sheet';
import { useShownRecord } from '../ui/use-shown-record';
import { CASH_LINES, DETAIL_LINES, shiftGamesLink, type Shift } from './shift';
import { TEXT } from './text';

type Amount = keyof (typeof TEXT)['en']['amounts'];

function Amounts({
  shift,
  title,
  lines,
}: {
  shift: Shift;
  title: string;
  lines: readonly Amount[];
}): ReactElement {
  const text = useText(TEXT);
  return (
    <Section title={title}>
      <Table size="small" aria-label={title}>
        <TableBody>
          {lines.map((name) => {
            const sx =
              name === 'difference'
                ? { fontWeight: 700, color: shift.difference < 0 ? 'error.main' : undefined }
                : undefined;
            return (
              <TableRow key={name}>
                <TableCell component="th" scope="row" sx={sx}>
                  {text.amounts[name]}
                </TableCell>
                <TableCell align="right" sx={sx}>
                  {moneyText(shift[name])}
                </TableCell>
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
    </Section>
  );
}

export default function ShiftShow(): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  return (
    <Box sx={{ maxWidth: 640 }}>
      <Fetched query={useShownRecord<Shift>(RESOURCES.shifts)}>
        {(shift) => (
          <Page title={text.sheet(shift.number)} actions={<PrintButton />}>
            <Section title={session().username}>
              <Facts
                facts={[
                  [text.cashier, shift.cashier],
                  [
                    text.since,
                    shift.since ? <InstantText instant={shift.since} /> : text.firstGame,
                  ],
                  [text.closedAt, <InstantText instant={shift.closedAt} />],
                  [
                    common.games,
                    shift.games === 0 ? (
                      '0'
                    ) : (
                      <Link component={RouterLink} to={shiftGamesLink(shift)}>
                        {countText(shift.games)}
                      </Link>
                    ),
                  ],
                  [text.voided, shift.voidedGames > 0 && text.voidedNote(shift.voidedGames)],
                ]}
              />
            </Section>
            <Amounts shift={shift} title={text.cash} lines={CASH_LINES} />
            <Amounts shift={shift} title={text.within} lines={DETAIL_LINES} />
            <Box sx={{ display: 'none', displayPrint: 'flex', gap: 4, mt: 6 }}>
              {text.signatures.map((whose) => (
                <Box key={whose} sx={{ flex: 1, borderTop: 1 }}>
                  {whose}
                </Box>
              ))}
            </Box>
          </Page>
        )}
      </Fetched>
    </Box>
  );
}
