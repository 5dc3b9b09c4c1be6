import { z } from 'zod';
import { BONUS_TRIGGERS, BONUS_TYPES, PRESET_CATEGORIES } from '../bonuses';
import { BALL_COUNT, MAX_DECK_SIZE } from '../cards';
import {
  birr,
  birrInput,
  done,
  hourSlots,
  identified,
  idParams,
  instant,
  instantInput,
} from './fields';
import { oneOf, plainText, typedNumber, weekdays } from './fields';
import { patternChoice, playedPattern } from './patterns';

const MAX_BONUS_VALUE = 1_000_000;

const optionalBirr = typedNumber(birrInput.nullable().default(null));

const rewardInput = z.object({
  name: plainText.min(1, 'must not be empty').max(100),
  description: plainText
    .max(1000)
    .nullish()
    .transform((text) => text ?? ''),
  bonusType: oneOf(BONUS_TYPES),
  bonusValue: typedNumber(birrInput.max(MAX_BONUS_VALUE)),
  gameType: z
    .literal(
      'regular',
      'must be regular, which covers fast, slow and six-call: other kinds carry no bonus',
    )
    .default('regular'),
  minPlayers: typedNumber(z.int().min(0).max(MAX_DECK_SIZE).default(0)),
  maxBonusAmount: optionalBirr,
});

const bonusInput = rewardInput.extend({
  startDateTime: instantInput,
  endDateTime: instantInput,
  selectedDays: weekdays.default([]),
  selectedTimeSlots: hourSlots.default([]),
  triggerType: oneOf(BONUS_TRIGGERS),
  triggerValue: optionalBirr,
  dailyBonusLimit: typedNumber(z.int32().min(0).nullable().default(null)),
  bonusPool: optionalBirr,
  minBonusAmount: optionalBirr,
  winWithinCalls: typedNumber(z.int().min(1).max(BALL_COUNT).optional()).optional(),
  winPattern: patternChoice.nullish(),
});

const presetInput = rewardInput.extend({
  presetCategory: oneOf(PRESET_CATEGORIES),
  presetPriority: typedNumber(z.int32().min(0).default(0)),
  isGlobalPreset: z.boolean().default(false),
  isActive: z.boolean().optional(),
});

export const bonusReward = z.object({
  name: z.string(),
  bonusType: z.enum(BONUS_TYPES),
  bonusValue: z.number(),
  minPlayers: z.int(),
  maxBonusAmount: birr.nullable(),
});
export const winCondition = { withinCalls: z.int().optional(), pattern: playedPattern.optional() };

const reward = bonusReward.extend({
  ...identified,
  description: z.string(),
  gameType: z.literal('regular'),
});

const bonus = reward.extend({
  startDateTime: instant,
  endDateTime: instant,
  selectedDays: z.array(z.int()),
  selectedTimeSlots: z.array(z.string()),
  triggerType: z.enum(BONUS_TRIGGERS),
  triggerValue: z.number().nullable(),
  dailyBonusLimit: z.int().nullable(),
  /** Awards so far today. */
  distributedCount: z.int(),
  bonusPool: birr.nullable(),
  remainingBonusPool: birr.nullable(),
  minBonusAmount: birr.nullable(),
  /** With either of these, it is paid only for a game that is won so. */
  winWithinCalls: z.int().optional(),
  winPattern: z.string().optional(),
});

const preset = reward.extend({
  presetCategory: z.enum(PRESET_CATEGORIES),
  presetPriority: z.int(),
  isGlobalPreset: z.boolean(),
  isActive: z.boolean(),
});

export type BonusOnWire = z.output<typeof bonus>;
export type PresetOnWire = z.output<typeof preset>;

export const bonusSchemas = {
  bonuses: { response: z.array(bonus) },
  createBonus: { body: bonusInput, response: bonus },
  updateBonus: { params: idParams, body: bonusInput, response: bonus },
  deleteBonus: { params: idParams, response: done },
  presets: { response: z.array(preset) },
  createPreset: { body: presetInput, response: preset },
  updatePreset: { params: idParams, body: presetInput, response: preset },
  /** Sets the state that `isActive` gives. Without it, the state is flipped. */
  togglePreset: {
    params: idParams,
    body: z.object({ isActive: z.boolean().optional() }).nullish(),
    response: preset,
  },
  deletePreset: { params: idParams, response: done },
};
