import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { useCalendarText } from '../calendar';
import { countText, moneyText } from '../numbers';

interface ProfitChartProps {
  /** Newest first. */
  readonly periods: readonly { readonly date: string; readonly profit: number }[];
  readonly label: string;
  readonly linkOf?: (date: string) => string;
}

export default function ProfitChart({ periods, label, linkOf }: ProfitChartProps): ReactElement {
  const { palette } = useTheme();
  const calendar = useCalendarText();
  const navigate = useNavigate();
  const data = periods
    .map((period) => ({ ...period, fill: palette[period.profit < 0 ? 'error' : 'primary'].main }))
    .reverse();
  const axis = {
    tick: { fill: palette.text.secondary, fontSize: 12 },
    tickLine: false,
    axisLine: false,
  };

  function open(_: unknown, index: number): void {
    const link = linkOf?.(data[index]?.date ?? '');
    if (link) void navigate(link);
  }
  return (
    <BarChart responsive width="100%" height="100%" data={data} aria-label={label}>
      <CartesianGrid vertical={false} stroke={palette.divider} />
      <XAxis {...axis} dataKey="date" tickFormatter={calendar.shortDay} minTickGap={16} />
      <YAxis {...axis} width="auto" tickFormatter={countText} />
      <ReferenceLine y={0} stroke={palette.text.secondary} />
      <Tooltip
        cursor={{ fill: palette.action.hover }}
        contentStyle={{ background: palette.background.paper, borderColor: palette.divider }}
        itemStyle={{ color: palette.text.primary }}
        labelFormatter={(date) => calendar.day(date as string)}
        formatter={(value) => moneyText(Number(value))}
      />
      <Bar
        dataKey="profit"
        name={label}
        maxBarSize={48}
        cursor={linkOf && 'pointer'}
        isAnimationActive={false}
        onClick={open}
      />
    </BarChart>
  );
}
