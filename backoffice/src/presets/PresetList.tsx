import { offersFor } from '@bingo-hall/shared/bonuses';
import { ZERO } from '@bingo-hall/shared/money';
import { Box, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { EditButtons, useQuickWrite } from '../forms';
import { useCatalogue, useTranslate, type Translate } from '../i18n';
import { actionsColumn, ListTable, useListMeta, type Column } from '../lists';
import { canUse, useApi } from '../providers';
import { NAME_COLUMNS, paysNothing } from '../rewards';
import { NewButton, Note } from '../ui';
import { PRESET_COLUMNS, PresetForm, type PresetRecord } from './PresetForm';

function PresetSwitch({ preset }: { readonly preset: PresetRecord }): ReactElement {
  const api = useApi();
  const texts = useCatalogue().bonus.presets;
  const { mutate, isPending } = useQuickWrite(
    (isActive: boolean) => api.togglePreset({ params: { id: preset._id }, body: { isActive } }),
    texts.toggleFailed,
    texts.toggled,
  );
  return (
    <Box sx={{ whiteSpace: 'nowrap', ml: -1.5 }}>
      <Switch
        checked={preset.isActive}
        // Not disabled while it waits, which would drop the keyboard's focus.
        onChange={(_, isActive) => {
          if (!isPending) mutate(isActive);
        }}
        slotProps={{ input: { role: 'switch', 'aria-label': preset.name } }}
      />
      {preset.isActive ? texts.on : texts.off}
    </Box>
  );
}

/** Whether a preset is the one that games get. A higher one may take over only from some number of cards. */
function effectText(
  preset: PresetRecord,
  presets: readonly PresetRecord[],
  t: Translate,
): string | undefined {
  const active = presets.filter(({ isActive }) => isActive);
  if (!active.some(({ id }) => id === preset.id)) return undefined;
  const winnerAt = (cardCount: number): PresetRecord | undefined =>
    offersFor(active, { base: ZERO, bet: ZERO, cardCount })[0];
  const fewestCards = Math.max(preset.minPlayers, 1);
  const winner = winnerAt(fewestCards);
  if (winner && winner.id !== preset.id) return t('bonus.presets.outranked', { name: winner.name });
  // A null minimum would read as that of a pool.
  if (paysNothing({ ...preset, minBonusAmount: undefined })) return t('bonus.presets.paysNothing');
  const takeovers = active
    .map(({ minPlayers }) => minPlayers)
    .filter((cards) => cards > fewestCards && winnerAt(cards)?.id !== preset.id);
  return takeovers.length > 0
    ? t('bonus.presets.appliesBelow', { cards: Math.min(...takeovers) })
    : t('bonus.presets.applies');
}

const BUTTONS = actionsColumn<PresetRecord>(
  (record) =>
    !record.isGlobalPreset && (
      <EditButtons resource="presets" record={record} form={<PresetForm record={record} />} />
    ),
);

function PresetTable(): ReactElement {
  const t = useTranslate();
  const texts = useCatalogue().bonus.presets;
  const presets = useListMeta<PresetRecord, unknown>()?.all ?? [];
  const mayChange = canUse('createPreset');
  const columns: Column<PresetRecord>[] = [
    ...NAME_COLUMNS,
    {
      label: 'common.status',
      value: (preset) => (preset.isActive ? texts.on : texts.off),
      render: mayChange ? (preset) => <PresetSwitch preset={preset} /> : undefined,
    },
    { label: 'bonus.presets.effect', value: (preset) => effectText(preset, presets, t) },
    ...PRESET_COLUMNS,
    ...(mayChange ? [BUTTONS] : []),
  ];
  return (
    <ListTable
      name="presets"
      columns={columns}
      actions={
        mayChange && (
          <NewButton size="small" label="forms.presets-create.title" dialog={<PresetForm />} />
        )
      }
    />
  );
}

export function PresetList(): ReactElement {
  return (
    <InfiniteList resource="presets" disableSyncWithLocation>
      <Note>{useTranslate()('bonus.presets.about')}</Note>
      <PresetTable />
    </InfiniteList>
  );
}
