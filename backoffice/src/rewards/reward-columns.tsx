import type { BonusReward } from '@bingo-hall/shared/bonuses';
import { IS_HALL } from '../api';
import type { Translate } from '../i18n';
import { Noted, type Column } from '../lists';
import { countText } from '../numbers';

interface RewardRow extends BonusReward {
  /** Set for a pool, which has no type or value. */
  readonly minBonusAmount?: number | null;
}

const isPool = (reward: RewardRow): boolean => typeof reward.minBonusAmount === 'number';

function rewardText(
  { bonusType, bonusValue, minBonusAmount, maxBonusAmount }: RewardRow,
  t: Translate,
): string {
  const birr = t('words.birr');
  if (typeof minBonusAmount === 'number')
    return `${countText(minBonusAmount)}–${countText(maxBonusAmount ?? 0)} ${birr}`;
  const value = countText(bonusValue);
  return { fixed: `${value} ${birr}`, percentage: `${value}%`, multiplier: `×${value}` }[bonusType];
}

function limitsOf(reward: RewardRow, t: Translate): (string | false)[] {
  const { maxBonusAmount: most, minPlayers: cards } = reward;
  return [
    !isPool(reward) && most !== null && t('bonus.upTo', { birr: countText(most) }),
    cards > 1 && t('bonus.fromCards', { cards }),
  ];
}

export const NAME_COLUMNS: Column<{
  name: string;
  description: string;
  isGlobalPreset?: boolean;
}>[] = [
  {
    label: 'common.name',
    value: 'name',
    render: ({ name, description, isGlobalPreset = false }, t) => (
      <Noted notes={[description, IS_HALL && isGlobalPreset && t('bonus.presets.global')]}>
        {name}
      </Noted>
    ),
  },
  { label: 'bonus.description', only: 'export', value: 'description' },
];

/** One cell on screen, and each number by itself in an export. */
export const REWARD_COLUMNS: Column<RewardRow>[] = [
  {
    label: 'bonus.bonus',
    only: 'screen',
    render: (reward, t) => <Noted notes={limitsOf(reward, t)}>{rewardText(reward, t)}</Noted>,
  },
  {
    label: 'bonus.bonusType',
    only: 'export',
    value: (reward, t) => (isPool(reward) ? null : t(`bonus.types.${reward.bonusType}`)),
  },
  {
    label: 'bonus.value',
    type: 'number',
    only: 'export',
    value: (reward) => (isPool(reward) ? null : reward.bonusValue),
  },
  { label: 'bonus.maxBonus', type: 'money', only: 'export', value: 'maxBonusAmount' },
  { label: 'bonus.minPlayers', type: 'number', only: 'export', value: 'minPlayers' },
];
