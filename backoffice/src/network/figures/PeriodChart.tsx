import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { useCalendarText } from '../../calendar/use-calendar';
import { countText, moneyText } from '../../ui/format';
import type { ProfitDay } from './periods';

interface PeriodChartProps {
  /** Newest first. */
  readonly periods: readonly ProfitDay[];
  readonly label: string;
}

export default function PeriodChart({ periods, label }: PeriodChartProps): ReactElement {
  const [{ palette }, { day, shortDay }] = [useTheme(), useCalendarText()];
  const axis = { tick: { fill: palette.text.secondary, fontSize: 12 }, stroke: 'none' };
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={[...periods].reverse()}
      aria-label={label}
    >
      <CartesianGrid vertical={false} stroke={palette.divider} />
      <XAxis {...axis} dataKey="date" tickFormatter={shortDay} minTickGap={16} />
      <YAxis {...axis} width="auto" tickFormatter={countText} />
      <Tooltip
        cursor={{ fill: palette.action.hover }}
        contentStyle={{ background: palette.background.paper, borderColor: palette.divider }}
        labelFormatter={(date) => day(date as string)}
        formatter={(profit) => moneyText(Number(profit))}
      />
      <Bar
        dataKey="profit"
        name={label}
        fill={palette.primary.main}
        maxBarSize={48}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
