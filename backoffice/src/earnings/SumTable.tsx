import { Table, TableBody, TableCell, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { TextLink } from '../ui';
import { amountText, sumRows, type Line, type SumFigures, type SumLayout } from './sum-rows';

interface SumTableProps {
  readonly label: string;
  readonly layout: SumLayout;
  readonly figures: SumFigures;
  /** The address of what lies behind a line. */
  readonly links?: Partial<Record<Line, string>>;
}

const FLUSH = { '&&& th': { pl: 0 }, '&&& td': { pr: 0, whiteSpace: 'nowrap' } };
const RESULT = { '& > *': { fontWeight: 700, border: 0 } };

export function SumTable({ label, layout, figures, links }: SumTableProps): ReactElement {
  const t = useTranslate();
  return (
    <Table size="small" aria-label={label} sx={FLUSH}>
      <TableBody>
        {sumRows(layout, [figures]).map(({ line, isResult, amountIn }) => (
          <TableRow key={line} sx={isResult ? RESULT : undefined}>
            <TableCell component="th" scope="row">
              <TextLink to={links?.[line]} color="inherit">
                {t(`statement.lines.${line}`)}
              </TextLink>
            </TableCell>
            <TableCell align="right" sx={{ color: figures[line] === null ? 'warning.main' : '' }}>
              {amountText(amountIn(figures), t)}
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
