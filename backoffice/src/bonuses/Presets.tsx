import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useIsBase } from '../providers/use-backends';
import { useWrites } from '../providers/use-writes';
import type { Column } from '../ui/columns';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { NewButton } from '../ui/NewButton';
import { Report } from '../ui/Report';
import { RowButton } from '../ui/RowButton';
import { Noted } from './Noted';
import { effectText } from './preset-effect';
import { PresetDialog } from './PresetDialog';
import { PresetSwitch } from './PresetSwitch';
import type { PresetRecord } from './records';
import { useRewardColumns } from './reward-columns';
import { TEXT } from './text';

const ALL_ROWS = { page: 1, perPage: Number.MAX_SAFE_INTEGER };

export function Presets(): ReactElement {
  const [{ presets: text, ...words }, common] = [useText(TEXT), useText(COMMON)];
  const [editing, setEditing] = useState<{ record?: PresetRecord }>();
  const [removing, setRemoving] = useState<PresetRecord>();
  const [{ remove }, isBase] = [useWrites(RESOURCES.presets), useIsBase()];
  const { data: presets = [] } = useGetList<PresetRecord>(RESOURCES.presets, {
    pagination: ALL_ROWS,
  });

  const columns: Column<PresetRecord>[] = [
    {
      label: words.name,
      type: 'text',
      value: (preset) => preset.name,
      render: (preset) => (
        <Noted notes={[preset.description, preset.isGlobalPreset && text.global]}>
          {preset.name}
        </Noted>
      ),
    },
    {
      label: words.description,
      type: 'text',
      only: 'export',
      value: (preset) => preset.description,
    },
    {
      label: common.status,
      type: 'text',
      value: (preset) => (preset.isActive ? text.on : text.off),
      render: (preset) => <PresetSwitch preset={preset} />,
    },
    { label: text.effect, type: 'text', value: (preset) => effectText(preset, presets, text) },
    ...useRewardColumns(),
    { label: text.priority, type: 'number', value: (preset) => preset.presetPriority },
    {
      label: text.category,
      type: 'text',
      value: (preset) => text.categories[preset.presetCategory],
    },
    {
      label: words.actions,
      type: 'text',
      only: 'screen',
      value: () => null,
      render: (record) =>
        !record.isGlobalPreset && (
          <Box sx={{ display: 'flex' }}>
            <RowButton
              icon={EditOutlined}
              action={words.edit}
              rowName={record.name}
              onClick={() => setEditing({ record })}
            />
            {!isBase && (
              <RowButton
                icon={DeleteOutlined}
                action={text.remove.confirm}
                rowName={record.name}
                onClick={() => setRemoving(record)}
              />
            )}
          </Box>
        ),
    },
  ];

  return (
    <>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {text.about}
      </Typography>
      <Report
        resource={RESOURCES.presets}
        label={words.tabs.presets}
        columns={columns}
        rowsName={text.rowsName}
        emptyText={text.empty}
        failureText={text.loadFailed}
        actions={<NewButton label={text.create} onClick={() => setEditing({})} />}
      />
      {editing && <PresetDialog record={editing.record} onClose={() => setEditing(undefined)} />}
      {removing && (
        <ConfirmDialog
          text={text.remove}
          onConfirm={(idempotencyKey) => remove(removing, idempotencyKey)}
          onClose={() => setRemoving(undefined)}
        >
          {words.bonuses.removeWarning(removing.name)}
        </ConfirmDialog>
      )}
    </>
  );
}
