import type { BonusOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import type { Located } from '../api';
import { useCalendarText } from '../calendar';
import { EditButtons } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { actionsColumn, ListTable, Noted, onlyInExport, type Column } from '../lists';
import { countText } from '../numbers';
import { canUse } from '../providers';
import { hasTriggerValue, NAME_COLUMNS, REWARD_COLUMNS, stateOf } from '../rewards';
import { NewButton, Note } from '../ui';
import { BonusForm } from './BonusForm';
import { usePatternName } from './WinInputs';

export type BonusRecord = Located<BonusOnWire>;

function outOf(part: number, whole: number | null): string {
  return whole === null ? countText(part) : `${countText(part)}\u00a0/\u00a0${countText(whole)}`;
}

function Trigger({ bonus }: { readonly bonus: BonusRecord }): ReactElement {
  const t = useTranslate();
  const format = useCalendarText();
  const { triggerType: type, triggerValue, remainingBonusPool, bonusPool } = bonus;
  const { winWithinCalls: calls, winPattern } = bonus;
  const nameOf = usePatternName();
  const notes = [
    calls !== undefined && t('bonus.bonuses.wonWithin', { calls }),
    winPattern !== undefined && t('bonus.bonuses.wonWith', { pattern: nameOf(winPattern) }),
    type === 'bonus-pool' &&
      `${t('bonus.bonuses.poolLeft')}: ${outOf(remainingBonusPool ?? 0, bonusPool)}`,
    bonus.selectedDays.map(format.weekday).join(', '),
    bonus.selectedTimeSlots.map(format.time).join(', '),
  ];
  const rule = hasTriggerValue(type)
    ? t(`bonus.bonuses.triggerRules.${type}`, { count: triggerValue ?? 0 })
    : t(`bonus.bonuses.triggers.${type}`);
  return <Noted notes={notes}>{rule}</Noted>;
}

function State({ bonus }: { readonly bonus: BonusRecord }): ReactElement {
  const state = stateOf(bonus);
  return (
    <Note sx={{ whiteSpace: 'nowrap', color: state === 'running' ? 'success.main' : undefined }}>
      {useTranslate()(`bonus.bonuses.states.${state}`)}
    </Note>
  );
}

const BUTTONS = actionsColumn<BonusRecord>((record) => (
  <EditButtons resource="bonuses" record={record} form={<BonusForm record={record} />} />
));

export function BonusList(): ReactElement {
  const texts = useCatalogue().bonus.bonuses;
  const format = useCalendarText();
  const nameOf = usePatternName();
  const mayChange = canUse('createBonus');
  const exported: Column<BonusRecord>[] = [
    { label: 'bonus.bonuses.triggerValue', type: 'number', value: 'triggerValue' },
    { label: 'bonus.minBonus', type: 'money', value: 'minBonusAmount' },
    { label: 'bonus.bonuses.pool', type: 'money', value: 'bonusPool', isSummed: true },
    { label: 'bonus.bonuses.poolLeft', type: 'money', value: 'remainingBonusPool', isSummed: true },
    {
      label: 'calendar.weekdaysLabel',
      value: (bonus) => bonus.selectedDays.map(format.weekday).join(', '),
    },
    { label: 'calendar.hoursLabel', value: (bonus) => bonus.selectedTimeSlots.join(', ') },
    { label: 'bonus.bonuses.winWithinCalls', type: 'number', value: 'winWithinCalls' },
    { label: 'bonus.bonuses.winPattern', value: (bonus) => nameOf(bonus.winPattern ?? '') },
  ];
  const columns: Column<BonusRecord>[] = [
    ...NAME_COLUMNS,
    {
      label: 'common.status',
      value: (bonus) => texts.states[stateOf(bonus)],
      render: (bonus) => <State bonus={bonus} />,
    },
    ...REWARD_COLUMNS,
    {
      label: 'bonus.bonuses.trigger',
      value: (bonus) => texts.triggers[bonus.triggerType],
      render: (bonus) => <Trigger bonus={bonus} />,
    },
    ...exported.map(onlyInExport),
    { label: 'common.start', type: 'instant', value: 'startDateTime' },
    { label: 'common.end', type: 'instant', value: 'endDateTime' },
    {
      label: 'bonus.bonuses.awardedToday',
      type: 'number',
      value: 'distributedCount',
      render: (bonus) => outOf(bonus.distributedCount, bonus.dailyBonusLimit),
    },
    { label: 'bonus.bonuses.dailyLimit', type: 'number', only: 'export', value: 'dailyBonusLimit' },
    ...(mayChange ? [BUTTONS] : []),
  ];
  return (
    <InfiniteList disableSyncWithLocation>
      <ListTable
        name="bonuses"
        columns={columns}
        actions={
          mayChange && (
            <NewButton size="small" label="forms.bonuses-create.title" dialog={<BonusForm />} />
          )
        }
      />
    </InfiniteList>
  );
}
