import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { useCalendarText } from '../calendar/use-calendar';
import { GAMES_BEHIND, gamesLink } from '../games/links';
import { countText, moneyText } from '../ui/format';

interface ProfitChartProps {
  /** Newest first. */
  readonly days: readonly { readonly date: string; readonly netProfit: number }[];
  readonly label: string;
}

export default function ProfitChart({ days, label }: ProfitChartProps): ReactElement {
  const [{ palette }, calendar, navigate] = [useTheme(), useCalendarText(), useNavigate()];
  const data = days
    .map((day) => ({ ...day, fill: day.netProfit < 0 ? palette.error.main : palette.primary.main }))
    .reverse();
  const axis = {
    tick: { fill: palette.text.secondary, fontSize: 12 },
    tickLine: false,
    axisLine: false,
  };

  function openDay(_: unknown, index: number): void {
    const date = data[index]?.date;
    void navigate(gamesLink({ startDate: date, endDate: date, ...GAMES_BEHIND.netProfit }));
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
        dataKey="netProfit"
        name={label}
        maxBarSize={48}
        cursor="pointer"
        isAnimationActive={false}
        onClick={openDay}
      />
    </BarChart>
  );
}
