import type { BonusReward } from '@bingo-hall/shared/bonuses';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { Column } from '../ui/columns';
import { countText } from '../ui/format';
import { Noted } from './Noted';
import { TEXT } from './text';

interface Reward extends BonusReward {
  /** Set for a pool, which has no type or value. */
  readonly minBonusAmount?: number | null;
}

function rewardText(
  { bonusType, bonusValue, minBonusAmount, maxBonusAmount }: Reward,
  birr: string,
): string {
  if (typeof minBonusAmount === 'number')
    return `${countText(minBonusAmount)}–${countText(maxBonusAmount ?? 0)} ${birr}`;
  const value = countText(bonusValue);
  return { fixed: `${value} ${birr}`, percentage: `${value}%`, multiplier: `×${value}` }[bonusType];
}

/** One cell on screen, and each number by itself in an export. */
export function useRewardColumns(): Column<Reward>[] {
  const [text, { birr }] = [useText(TEXT), useText(COMMON)];
  const isPool = (reward: Reward): boolean => typeof reward.minBonusAmount === 'number';
  const notesOn = (reward: Reward): (string | false)[] => [
    !isPool(reward) &&
      reward.maxBonusAmount !== null &&
      text.upTo(countText(reward.maxBonusAmount)),
    reward.minPlayers > 1 && text.fromCards(reward.minPlayers),
  ];
  return [
    {
      label: text.bonus,
      type: 'text',
      only: 'screen',
      value: (reward) => rewardText(reward, birr),
      render: (reward) => <Noted notes={notesOn(reward)}>{rewardText(reward, birr)}</Noted>,
    },
    {
      label: text.bonusType,
      type: 'text',
      only: 'export',
      value: (reward) => (isPool(reward) ? null : text.types[reward.bonusType]),
    },
    {
      label: text.value,
      type: 'number',
      only: 'export',
      value: (reward) => (isPool(reward) ? null : reward.bonusValue),
    },
    {
      label: text.maxBonus,
      type: 'money',
      only: 'export',
      value: (reward) => reward.maxBonusAmount,
    },
    {
      label: text.minPlayers,
      type: 'number',
      only: 'export',
      value: (reward) => reward.minPlayers,
    },
  ];
}
