import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { useWrites } from '../providers/use-writes';
import type { Column } from '../ui/columns';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { NewButton } from '../ui/NewButton';
import { Report } from '../ui/Report';
import { RowButton } from '../ui/RowButton';
import { useBonusColumns } from './bonus-columns';
import { BonusDialog } from './BonusDialog';
import type { BonusRecord } from './records';
import { TEXT } from './text';

export function Configurations(): ReactElement {
  const { bonuses: text, tabs, actions, edit } = useText(TEXT);
  const { remove } = useWrites(RESOURCES.bonuses);
  const [editing, setEditing] = useState<{ record?: BonusRecord }>();
  const [removing, setRemoving] = useState<BonusRecord>();

  const columns: Column<BonusRecord>[] = [
    ...useBonusColumns(),
    {
      label: actions,
      type: 'text',
      only: 'screen',
      value: () => null,
      render: (record) => (
        <Box sx={{ display: 'flex' }}>
          <RowButton
            icon={EditOutlined}
            action={edit}
            rowName={record.name}
            onClick={() => setEditing({ record })}
          />
          <RowButton
            icon={DeleteOutlined}
            action={text.remove.confirm}
            rowName={record.name}
            onClick={() => setRemoving(record)}
          />
        </Box>
      ),
    },
  ];

  return (
    <>
      <Report
        resource={RESOURCES.bonuses}
        label={tabs.bonuses}
        columns={columns}
        rowsName={text.rowsName}
        emptyText={text.empty}
        failureText={text.loadFailed}
        actions={<NewButton label={text.create} onClick={() => setEditing({})} />}
      />
      {editing && <BonusDialog record={editing.record} onClose={() => setEditing(undefined)} />}
      {removing && (
        <ConfirmDialog
          text={text.remove}
          onConfirm={(idempotencyKey) => remove(removing, idempotencyKey)}
          onClose={() => setRemoving(undefined)}
        >
          {text.removeWarning(removing.name)}
        </ConfirmDialog>
      )}
    </>
  );
}
