import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { useGameColumns, type Game } from '../games/use-game-columns';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import type { Column } from '../ui/columns';
import { moneyText } from '../ui/format';
import { Report } from '../ui/Report';
import { ALL_TIME, useRange } from '../ui/use-range';
import { Noted } from './Noted';
import { TEXT } from './text';

function awardsOf({ appliedBonuses }: Game): string[] {
  return appliedBonuses.map(({ name, bonusType, bonusValue, bonusAmount }) => {
    const rate = { fixed: '', percentage: ` (${bonusValue}%)`, multiplier: ` (×${bonusValue})` }[
      bonusType
    ];
    // The base API does not name the bonus.
    const label = [name, rate].join('').trim();
    return [label, moneyText(bonusAmount)].filter(Boolean).join(': ');
  });
}

export function BonusGames(): ReactElement {
  const [{ games: text, tabs, bonus }, { number, date }] = [useText(TEXT), useGameColumns()];
  const [range, setRange] = useRange(ALL_TIME);
  const columns: Column<Game>[] = [
    number,
    date,
    { label: text.base, type: 'money', value: (game) => game.baseAmount },
    { label: bonus, type: 'money', value: (game) => game.totalBonusAmount, isSummed: true },
    { label: text.prize, type: 'money', value: (game) => game.payoutToWinner },
    {
      label: text.applied,
      type: 'text',
      value: (game) => awardsOf(game).join('; '),
      render: (game) => <Noted notes={awardsOf(game)} />,
    },
  ];
  return (
    <>
      <RangePicker value={range} onChange={setRange} allowsAllTime />
      <Report
        resource={RESOURCES.bonusGames}
        label={tabs.games}
        columns={columns}
        filter={range}
        rowsName={text.rowsName}
        emptyText={text.empty}
        failureText={text.loadFailed}
      />
    </>
  );
}
