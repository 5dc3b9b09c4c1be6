import { addisDay, addisTime, weekdayOf } from '../calendar';
import { fromBirr, type Santim } from '../money';
import { fieldRefusal, type Refusal } from '../refusals';

export const BONUS_TYPES = ['fixed', 'percentage', 'multiplier'] as const;
export const BONUS_TRIGGERS = [
  'time-based',
  'games-count',
  'bet-amount',
  'profit-threshold',
  'bonus-pool',
] as const;
export const PRESET_CATEGORIES = ['daily', 'weekend', 'holiday', 'special'] as const;

/** What a configuration and a preset have in common. Amounts are Birr, as the owner enters them. */
export interface BonusReward {
  readonly name: string;
  readonly bonusType: (typeof BONUS_TYPES)[number];
  readonly bonusValue: number;
  readonly minPlayers: number;
  readonly maxBonusAmount: number | null;
}

export interface Bonus extends BonusReward {
  readonly startDateTime: string;
  readonly endDateTime: string;
  /** Empty means every day, and likewise every hour. */
  readonly selectedDays: number[];
  readonly selectedTimeSlots: string[];
  readonly triggerType: (typeof BONUS_TRIGGERS)[number];
  readonly triggerValue: number | null;
  readonly dailyBonusLimit: number | null;
  readonly bonusPool: number | null;
  readonly minBonusAmount: number | null;
  /** With either of these, it is paid only for a game that is won so. */
  readonly winWithinCalls?: number | null;
  readonly winPattern?: string | null;
}

export function refuseReward({ bonusType, bonusValue }: BonusReward): Refusal | undefined {
  const isLoss = bonusType === 'multiplier' && bonusValue < 1;
  return isLoss ? fieldRefusal('bonusValue', 'belowMinimum', 1) : undefined;
}

export function refuseBonus(bonus: Bonus): Refusal | undefined {
  const { triggerType, triggerValue } = bonus;
  if (Date.parse(bonus.endDateTime) <= Date.parse(bonus.startDateTime)) {
    return fieldRefusal('endDateTime', 'rangeReversed');
  }
  if (triggerType === 'bonus-pool') return refusePool(bonus);
  if (triggerType === 'time-based') return refuseReward(bonus);
  if (triggerValue === null) return fieldRefusal('triggerValue', 'required');
  if (triggerType === 'games-count') {
    if (triggerValue < 1) return fieldRefusal('triggerValue', 'belowMinimum', 1);
    if (!Number.isInteger(triggerValue)) return fieldRefusal('triggerValue', 'wholeNumberNeeded');
  }
  return refuseReward(bonus);
}

/** A bonus may have started in the past. One that has ended can still be edited, but not given a past end. */
export function refuseSavingBonus(
  bonus: Bonus,
  now: Date,
  endBefore?: string,
): Refusal | undefined {
  const isNewPastEnd = bonus.endDateTime !== endBefore && new Date(bonus.endDateTime) <= now;
  return (
    refuseBonus(bonus) ?? (isNewPastEnd ? fieldRefusal('endDateTime', 'inThePast') : undefined)
  );
}

function refusePool({
  bonusPool,
  minBonusAmount: min,
  maxBonusAmount: max,
}: Bonus): Refusal | undefined {
  if (bonusPool === null) return fieldRefusal('bonusPool', 'required');
  if (min === null) return fieldRefusal('minBonusAmount', 'required');
  if (max === null) return fieldRefusal('maxBonusAmount', 'required');
  if (!Number.isInteger(min)) return fieldRefusal('minBonusAmount', 'wholeNumberNeeded');
  if (!Number.isInteger(max)) return fieldRefusal('maxBonusAmount', 'wholeNumberNeeded');
  if (max < min) return fieldRefusal('maxBonusAmount', 'maximumBelowMinimum');
  return bonusPool < min ? fieldRefusal('bonusPool', 'poolBelowMinimum') : undefined;
}

/** Where the hall stands just before its next game. */
export interface BonusMoment {
  readonly now: Date;
  readonly gamesToday: number;
  readonly netProfitToday: Santim;
  readonly awardsToday: number;
  readonly poolLeft: Santim;
}

/** Every condition that does not depend on the cards sold or the bet. */
export function isBonusOpen(bonus: Bonus, moment: BonusMoment): boolean {
  const { now } = moment;
  const allows = <T>(chosen: readonly T[], value: T): boolean =>
    chosen.length === 0 || chosen.includes(value);
  return (
    now.getTime() >= Date.parse(bonus.startDateTime) &&
    now.getTime() <= Date.parse(bonus.endDateTime) &&
    allows(bonus.selectedDays, weekdayOf(addisDay(now))) &&
    allows(bonus.selectedTimeSlots, `${addisTime(now).slice(0, 2)}:00`) &&
    moment.awardsToday < (bonus.dailyBonusLimit ?? Infinity) &&
    isTriggered(bonus, moment)
  );
}

function isTriggered(
  { triggerType, triggerValue, minBonusAmount }: Bonus,
  moment: BonusMoment,
): boolean {
  switch (triggerType) {
    case 'games-count':
      return (moment.gamesToday + 1) % (triggerValue ?? 1) === 0;
    case 'profit-threshold':
      return moment.netProfitToday >= fromBirr(triggerValue ?? 0);
    case 'bonus-pool':
      return moment.poolLeft >= fromBirr(minBonusAmount ?? 0);
    case 'time-based':
    case 'bet-amount':
      return true;
  }
}
