import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { gameColumns, type Game, type GameColumn } from '../games/game-columns';
import { GameTable } from '../games/GameTable';
import { Noted, RangeFilter } from '../lists';
import { moneyText } from '../numbers';

function awardsOf({ appliedBonuses }: Game): string[] {
  return appliedBonuses.map(({ name, bonusType, bonusValue, bonusAmount }) => {
    const rate = { fixed: '', percentage: ` (${bonusValue}%)`, multiplier: ` (×${bonusValue})` };
    // A backend may leave the bonus's name out.
    const label = [name, rate[bonusType]].join('').trim();
    return [label, moneyText(bonusAmount)].filter(Boolean).join(': ');
  });
}

const COLUMNS: GameColumn[] = [
  ...gameColumns('number', 'date'),
  { label: 'bonus.games.base', type: 'money', value: 'baseAmount', isSummed: true },
  {
    label: 'bonus.bonus',
    type: 'money',
    value: 'totalBonusAmount',
    isSummed: true,
    totalIn: ({ totalBonus }) => totalBonus,
  },
  { label: 'bonus.games.prize', type: 'money', value: 'payoutToWinner', isSummed: true },
  {
    label: 'bonus.games.applied',
    value: (game) => awardsOf(game).join('; '),
    render: (game) => <Noted notes={awardsOf(game)} />,
  },
];

export function BonusGameList(): ReactElement {
  return (
    <InfiniteList resource="bonus-games">
      <RangeFilter allowsAllTime />
      <GameTable name="bonusGames" columns={COLUMNS} only={{ mark: 'bonus' }} />
    </InfiniteList>
  );
}
