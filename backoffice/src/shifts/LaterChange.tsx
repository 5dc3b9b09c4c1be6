import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { ifKnown, moneyText } from '../numbers';
import { Note, Section } from '../ui';
import { amountIn, finalAmountIn, LATER_LINES, type Shift } from './shift';

export function LaterChange({ shift }: { readonly shift: Shift }): ReactElement | null {
  const t = useTranslate();
  if (!shift.later) return null;
  const title = t('shifts.later.title');
  const isShort = (shift.later.difference ?? 0) < 0;
  const difference = { fontWeight: 700, color: isShort ? 'error.main' : undefined };
  return (
    <Section title={title}>
      <Note sx={{ mb: 1 }}>{t('shifts.later.about')}</Note>
      <Table
        size="small"
        aria-label={title}
        sx={{ '&& tbody tr:last-of-type td:last-of-type': difference }}
      >
        <TableHead>
          <TableRow>
            <TableCell component="td" />
            <TableCell align="right">{t('shifts.later.atClose')}</TableCell>
            <TableCell align="right">{t('shifts.later.now')}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {LATER_LINES.map((name) => (
            <TableRow key={name}>
              <TableCell component="th" scope="row">
                {t(`shifts.amounts.${name}`)}
              </TableCell>
              {[amountIn(shift, name), finalAmountIn(shift, name)].map((amount, index) => (
                <TableCell key={index} align="right">
                  {ifKnown(amount, moneyText) ?? '–'}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Section>
  );
}
