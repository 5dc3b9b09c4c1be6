import type { Bonus, BonusReward } from '@bingo-hall/shared/bonuses';
import type { BonusOnWire, PresetOnWire } from '@bingo-hall/shared/contract';
import { amountOf } from '../forms';

const FIVE_MINUTES_MS = 5 * 60_000;

/** A number stays as it was typed until the form is saved. */
type AsTyped<Fields> = {
  readonly [Field in keyof Fields]: number extends Fields[Field]
    ? string | number | null
    : Fields[Field];
};

interface Described {
  readonly description: string;
}
type Reward = BonusReward & Described;
type Preset = Reward & Pick<PresetOnWire, 'presetCategory' | 'presetPriority'>;
type Trigger = Bonus['triggerType'];

export type RewardValues = AsTyped<Reward>;
export type BonusValues = AsTyped<Bonus & Described>;
export type PresetValues = AsTyped<Preset>;

export function hasTriggerValue(
  trigger: Trigger,
): trigger is Exclude<Trigger, 'time-based' | 'bonus-pool'> {
  return trigger !== 'time-based' && trigger !== 'bonus-pool';
}

/** The form holds null for a text that was emptied. */
const trimmed = (text: string | null): string => text?.trim() ?? '';

export function rewardOf(values: RewardValues): Reward {
  return {
    name: trimmed(values.name),
    description: trimmed(values.description),
    bonusType: values.bonusType,
    bonusValue: amountOf(values.bonusValue) ?? 0,
    minPlayers: amountOf(values.minPlayers) ?? 0,
    maxBonusAmount: amountOf(values.maxBonusAmount),
  };
}

/** Leaves out what was typed for another trigger. */
export function bonusOf(values: BonusValues): Bonus & Described {
  const { startDateTime, endDateTime, selectedDays, selectedTimeSlots, triggerType } = values;
  const isPool = triggerType === 'bonus-pool';
  return {
    ...rewardOf(isPool ? { ...values, bonusType: 'fixed', bonusValue: 0 } : values),
    ...{ startDateTime, endDateTime, selectedDays, selectedTimeSlots, triggerType },
    triggerValue: hasTriggerValue(triggerType) ? amountOf(values.triggerValue) : null,
    dailyBonusLimit: amountOf(values.dailyBonusLimit),
    bonusPool: isPool ? amountOf(values.bonusPool) : null,
    minBonusAmount: isPool ? amountOf(values.minBonusAmount) : null,
    winWithinCalls: amountOf(values.winWithinCalls) ?? undefined,
    winPattern: values.winPattern?.length ? values.winPattern : undefined,
  };
}

export function presetOf(values: PresetValues): Preset {
  return {
    ...rewardOf(values),
    presetCategory: values.presetCategory,
    presetPriority: amountOf(values.presetPriority) ?? 0,
  };
}

const NEW_REWARD: RewardValues = {
  name: '',
  description: '',
  bonusType: 'fixed',
  bonusValue: null,
  minPlayers: 0,
  maxBonusAmount: null,
};

export function presetValues(preset?: PresetOnWire): PresetValues {
  return preset ? presetOf(preset) : { ...NEW_REWARD, presetCategory: 'daily', presetPriority: 0 };
}

/** A new bonus starts at once, and its end has to be chosen. */
export function bonusValues(bonus?: BonusOnWire): BonusValues {
  if (bonus) return bonusOf(bonus);
  return {
    ...NEW_REWARD,
    startDateTime: new Date(
      Math.floor(Date.now() / FIVE_MINUTES_MS) * FIVE_MINUTES_MS,
    ).toISOString(),
    endDateTime: '',
    selectedDays: [],
    selectedTimeSlots: [],
    triggerType: 'time-based',
    triggerValue: null,
    dailyBonusLimit: null,
    bonusPool: null,
    minBonusAmount: null,
  };
}
