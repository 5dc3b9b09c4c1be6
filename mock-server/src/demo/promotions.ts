import { addDays, addisInstant, type DayRange } from '@bingo-hall/shared/calendar';
import type { Api } from './demo-server';

const DAYS_AHEAD = 21;

export const FREE_GAME_DAYS = [0, 3, 5];
export const FREE_GAME_HOUR = '15:00';

const BONUSES = [
  {
    name: 'Demo happy hour',
    bonusType: 'percentage',
    bonusValue: 5,
    maxBonusAmount: 60,
    triggerType: 'time-based',
    selectedDays: [5, 6],
    selectedTimeSlots: ['18:00', '19:00'],
  },
  {
    name: 'Demo tenth game',
    bonusType: 'fixed',
    bonusValue: 50,
    triggerType: 'games-count',
    triggerValue: 10,
  },
  {
    name: 'Demo high stakes',
    bonusType: 'multiplier',
    bonusValue: 1.1,
    maxBonusAmount: 100,
    triggerType: 'bet-amount',
    triggerValue: 50,
    dailyBonusLimit: 1,
  },
  {
    name: 'Demo good day',
    bonusType: 'fixed',
    bonusValue: 30,
    triggerType: 'profit-threshold',
    triggerValue: 1000,
    dailyBonusLimit: 1,
  },
  {
    name: 'Demo quick win',
    bonusType: 'fixed',
    bonusValue: 100,
    triggerType: 'time-based',
    winWithinCalls: 8,
    dailyBonusLimit: 1,
  },
  {
    name: 'Demo lucky pool',
    bonusType: 'fixed',
    bonusValue: 0,
    triggerType: 'bonus-pool',
    bonusPool: 5000,
    minBonusAmount: 10,
    maxBonusAmount: 50,
    dailyBonusLimit: 1,
  },
] as const;

const PRESETS = [
  {
    name: 'Demo full hall',
    presetCategory: 'daily',
    bonusValue: 20,
    minPlayers: 28,
    isActive: true,
  },
  { name: 'Demo weekend', presetCategory: 'weekend', bonusValue: 40, presetPriority: 1 },
  { name: 'Demo holiday', presetCategory: 'holiday', bonusValue: 100, presetPriority: 2 },
] as const;

export async function addBonuses(owner: Api, token: string, days: DayRange): Promise<void> {
  const period = {
    startDateTime: addisInstant(days.startDate).toISOString(),
    endDateTime: addisInstant(addDays(days.endDate, DAYS_AHEAD)).toISOString(),
  };
  for (const bonus of BONUSES)
    await owner.call('createBonus', { token, body: { ...bonus, ...period } });
  for (const preset of PRESETS) {
    await owner.call('createPreset', { token, body: { ...preset, bonusType: 'fixed' } });
  }
}

export async function addFreeGames(owner: Api, token: string, days: DayRange): Promise<void> {
  const { startDate, endDate } = days;
  const [, second] = await owner.call('scheduleInBulk', {
    token,
    body: {
      startDate,
      endDate: addDays(endDate, DAYS_AHEAD),
      selectedDays: FREE_GAME_DAYS,
      timeSlots: [FREE_GAME_HOUR],
    },
  });
  if (second) await owner.call('cancelFreeGame', { token, params: { id: second.id } });

  const tomorrow = addDays(endDate, 1);
  await owner.call('scheduleAtRandom', {
    token,
    body: {
      startDateTime: `${tomorrow}T16:00`,
      endDateTime: `${tomorrow}T21:00`,
      numberOfGames: 3,
      minGapMinutes: 45,
    },
  });
}
