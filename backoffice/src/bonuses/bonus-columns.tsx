import { Box } from '@mui/material';
import { useCalendarText } from '../calendar/use-calendar';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { Column } from '../ui/columns';
import { countText } from '../ui/format';
import { stateOf } from './bonus-state';
import { hasTriggerValue } from './form-values';
import { Noted } from './Noted';
import type { BonusRecord } from './records';
import { useRewardColumns } from './reward-columns';
import { TEXT } from './text';

function outOf(part: number, whole: number | null): string {
  return whole === null ? countText(part) : `${countText(part)}\u00a0/\u00a0${countText(whole)}`;
}

export function useBonusColumns(): Column<BonusRecord>[] {
  const [{ bonuses: text, ...words }, common] = [useText(TEXT), useText(COMMON)];
  const format = useCalendarText();
  const daysOf = (bonus: BonusRecord): string => bonus.selectedDays.map(format.weekday).join(', ');
  const hoursOf = (bonus: BonusRecord): string =>
    bonus.selectedTimeSlots.map(format.time).join(', ');
  const ruleOf = ({ triggerType, triggerValue }: BonusRecord): string =>
    hasTriggerValue(triggerType)
      ? text.triggerRules[triggerType](countText(triggerValue ?? 0))
      : text.triggers[triggerType];
  const poolOf = ({ triggerType, remainingBonusPool, bonusPool }: BonusRecord): string | false =>
    triggerType === 'bonus-pool' &&
    `${text.poolLeft}: ${outOf(remainingBonusPool ?? 0, bonusPool)}`;

  return [
    {
      label: words.name,
      type: 'text',
      value: (bonus) => bonus.name,
      render: (bonus) => <Noted notes={[bonus.description]}>{bonus.name}</Noted>,
    },
    { label: words.description, type: 'text', only: 'export', value: (bonus) => bonus.description },
    {
      label: common.status,
      type: 'text',
      value: (bonus) => text.states[stateOf(bonus)],
      render: (bonus) => (
        <Box
          sx={{
            whiteSpace: 'nowrap',
            color: stateOf(bonus) === 'running' ? 'success.main' : 'text.secondary',
          }}
        >
          {text.states[stateOf(bonus)]}
        </Box>
      ),
    },
    ...useRewardColumns(),
    {
      label: text.trigger,
      type: 'text',
      value: (bonus) => text.triggers[bonus.triggerType],
      render: (bonus) => (
        <Noted notes={[poolOf(bonus), daysOf(bonus), hoursOf(bonus)]}>{ruleOf(bonus)}</Noted>
      ),
    },
    {
      label: text.triggerValue,
      type: 'number',
      only: 'export',
      value: (bonus) => bonus.triggerValue,
    },
    {
      label: words.minBonus,
      type: 'money',
      only: 'export',
      value: (bonus) => bonus.minBonusAmount,
    },
    { label: text.pool, type: 'money', only: 'export', value: (bonus) => bonus.bonusPool },
    {
      label: text.poolLeft,
      type: 'money',
      only: 'export',
      value: (bonus) => bonus.remainingBonusPool,
    },
    { label: text.weekdays, type: 'text', only: 'export', value: daysOf },
    {
      label: text.hours,
      type: 'text',
      only: 'export',
      value: (bonus) => bonus.selectedTimeSlots.join(', '),
    },
    { label: text.start, type: 'instant', value: (bonus) => bonus.startDateTime },
    { label: text.end, type: 'instant', value: (bonus) => bonus.endDateTime },
    {
      label: text.awardedToday,
      type: 'number',
      value: (bonus) => bonus.distributedCount,
      render: (bonus) => (
        <Box sx={{ whiteSpace: 'nowrap' }}>
          {outOf(bonus.distributedCount, bonus.dailyBonusLimit)}
        </Box>
      ),
    },
    {
      label: text.dailyLimit,
      type: 'number',
      only: 'export',
      value: (bonus) => bonus.dailyBonusLimit,
    },
  ];
}
