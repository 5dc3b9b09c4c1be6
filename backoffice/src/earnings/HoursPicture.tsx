import { formatTime } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { alpha, Box, styled, Typography, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useCalendarText, useOtherCalendarText } from '../calendar';
import { useCatalogue, useTranslate } from '../i18n';
import { countText } from '../numbers';
import { Note } from '../ui';
import { hoursGrid, indexOfBest } from './hours-grid';

/** The usual text can still be read on it, in either theme. */
const DEEPEST_SHADE = 0.5;

const Grid = styled('table')(({ theme }) => ({
  width: '100%',
  borderSpacing: 2,
  fontSize: '0.8rem',
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'center',
  [theme.breakpoints.down('sm')]: { fontSize: '0.68rem', borderSpacing: 1 },
  td: { width: '10%', padding: '3px 1px', borderRadius: 3 },
  th: { fontWeight: 400, color: theme.palette.text.secondary },
  'th[scope=row]': { textAlign: 'start' },
  'td:last-of-type, tfoot td': { fontWeight: 600 },
}));

const wholeBirr = (amount: number | undefined): string =>
  amount === undefined ? '' : countText(Math.round(amount) || 0);

/** A table, so that it reads aloud and prints. Its shading is the picture. */
export function HoursPicture(props: { readonly answer: AnswerOf<'earningHours'> }): ReactElement {
  const { answer } = props;
  const t = useTranslate();
  const { shortWeekdays } = useCatalogue().calendar;
  const { time, weekday, day } = useCalendarText();
  const otherClock = useOtherCalendarText();
  const { palette } = useTheme();
  const { rows, byWeekday, ofAllDays } = hoursGrid(answer);
  const bestRow = rows[indexOfBest(rows.map((row) => row.ofAllDays))];
  if (!bestRow) return <Note>{t('common.nothingHere')}</Note>;

  const largest = Math.max(1, ...rows.flatMap((row) => row.byWeekday.map((a = 0) => Math.abs(a))));
  const shadeOf = (amount = 0): string =>
    alpha(
      palette[amount < 0 ? 'error' : 'primary'].main,
      (DEEPEST_SHADE * Math.abs(amount)) / largest,
    );
  const bestTime = formatTime(bestRow.hour);
  const best = {
    hour: `${time(bestTime)} (${otherClock.time(bestTime)})`,
    weekday: weekday(indexOfBest(byWeekday)),
  };
  return (
    <>
      <Typography gutterBottom>{t('earnings.best', best)}</Typography>
      <Box tabIndex={0} role="group" aria-label={t('earnings.hours')} sx={{ overflowX: 'auto' }}>
        <Grid>
          <thead>
            <tr>
              <th scope="col" aria-label={t('calendar.hour')} />
              {[...shortWeekdays, t('network.all')].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.hour}>
                <th scope="row">{time(formatTime(row.hour))}</th>
                {row.byWeekday.map((amount, index) => (
                  <td key={index} style={{ background: shadeOf(amount) }}>
                    {wholeBirr(amount)}
                  </td>
                ))}
                <td>{wholeBirr(row.ofAllDays)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('earnings.wholeDay')}</th>
              {[...byWeekday, ofAllDays].map((amount, index) => (
                <td key={index}>{wholeBirr(amount)}</td>
              ))}
            </tr>
          </tfoot>
        </Grid>
      </Box>
      <Note sx={{ mt: 1 }}>
        {t('earnings.hoursNote', { from: day(answer.startDate), to: day(answer.endDate) })}
      </Note>
    </>
  );
}
